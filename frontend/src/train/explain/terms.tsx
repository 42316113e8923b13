/** A formula's terms and the cells that they come from, in the tones that they share. */
import type { Line, Term } from "../../api/explanations";
import { inNumbers, inSymbols, type Part } from "../../text/formula";
import { precise } from "../../text/numbers";
import { cellName, keyWords, sentence, spaced } from "../../text/words";
import { chosenHeld, wantedHeld } from "../state/held";
import { terrain } from "../state/setup";
import { pickedCell } from "../state/view";
import type { Source } from "./marks";

interface PartsProps {
  parts: Part[];
  toneOf(term: Term): number | undefined;
}

export function Parts({ parts, toneOf }: PartsProps) {
  return parts.map(({ text, term }, at) => {
    if (!term) return text;
    const tone = toneOf(term);
    return (
      <var key={at} class={tone === undefined ? "" : `term tone-${tone}`} title={term.symbol}>
        {text}
      </var>
    );
  });
}

export function SourceLine({ source, note }: { source: Source; note?: string }) {
  const { cell, held, action, tone } = source;
  const colors = terrain.value?.keyColors ?? [];
  const place = [
    sentence(cellName(cell)),
    action && spaced(action),
    held && keyWords(colors, held),
  ];
  const name = place.filter(Boolean).join(", ");
  const inspect = () => {
    pickedCell.value = cell;
    if (held !== wantedHeld.peek()) chosenHeld.value = held;
  };
  return (
    <li>
      <button type="button" title={`Inspect: ${name}`} onClick={inspect}>
        <svg class={`outline tone-${tone}`} viewBox="0 0 14 14" aria-hidden="true">
          <rect x="1" y="1" width="12" height="12" rx="1" />
        </svg>
        <span>{name}</span> <span>{note}</span>
      </button>
    </li>
  );
}

interface WorkedProps {
  line: Line;
  toneOf?(read: Pick<Line, "entry">): number | undefined;
}

/** One named number and, unless it is a given one, its formula in symbols and in numbers. */
export function Worked({ line, toneOf = () => undefined }: WorkedProps) {
  const { label, symbol, formula, terms, result, entry } = line;
  const origin = entry ? "From a network" : "Measured";
  const tone = toneOf(line);
  return (
    <li title={formula ? undefined : origin}>
      <p>
        <span class="help">{label}</span>
        <span class="whole">
          <var class={tone === undefined ? "" : `term tone-${tone}`}>{symbol}</var> ={" "}
          <b>{precise(result)}</b>
        </span>
      </p>
      {formula && terms.length > 0 && (
        <p class="derivation">
          <span class="whole">
            <Parts parts={inSymbols({ formula, terms })} toneOf={toneOf} />
          </span>{" "}
          <span class="whole">
            = <Parts parts={inNumbers({ formula, terms })} toneOf={toneOf} />
          </span>
        </p>
      )}
    </li>
  );
}
