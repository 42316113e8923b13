/** The world that was read, and what was assumed in reading it. */
import { useId, useRef } from "preact/hooks";
import type { Imported } from "../api/types";
import { WorldPicture } from "../board/WorldPicture";
import { NumberField } from "../controls/fields";
import { useBox } from "../controls/useBox";
import { count } from "../text/numbers";
import { sentence, sizeWords } from "../text/words";
import { chooseScenario, flip, flipped, scenarios } from "./importing";

const FORMAT_WORDS: Partial<Record<string, string>> = {
  gridlab_json: "Gridlab's JSON",
  gridlab_ascii: "Gridlab's text",
  gridlab_png: "a Gridlab picture",
  ascii: "an ASCII maze",
  matrix: "a matrix",
  frozenlake: "a FrozenLake map",
  pacman: "a Pacman layout",
  movingai: "a MovingAI map",
  micromouse: "a micromouse maze",
  drawing: "a drawing",
  boxes: "a drawing of boxes",
  underscores: "a drawing",
  picture: "a picture",
};

export type Note = Imported["notes"][number];

function Assumption({ message, choice }: Note) {
  const id = useId();
  const chosen = choice && (flipped.value[choice.id] ?? choice.value);
  return (
    <li>
      <p id={id}>{sentence(message)}</p>
      {choice && (
        <div class="layers" role="radiogroup" aria-labelledby={id}>
          {choice.options.map(({ value, label }) => (
            <label key={value}>
              <input
                type="radio"
                name={id}
                checked={value === chosen}
                onChange={() => flip(choice.id, value)}
              />
              {sentence(label)}
            </label>
          ))}
        </div>
      )}
    </li>
  );
}

function ScenarioField() {
  if (!scenarios.value) return null;
  const { name, lines, chosen } = scenarios.value;
  return (
    <NumberField
      label="Scenario"
      help={`The start and goal: one of the ${count(lines.length)} in ${name}.`}
      value={chosen + 1}
      integer
      span={lines.length > 1 ? { low: 1, high: lines.length, integer: true } : undefined}
      onChange={(number) => chooseScenario(number - 1)}
    />
  );
}

function Picture({ of }: { of: Imported | null }) {
  const frame = useRef<HTMLDivElement>(null);
  const box = useBox(frame).value;
  return (
    <div ref={frame} class="import-picture">
      {box && of && <WorldPicture of={of} width={box.width} height={box.height} />}
    </div>
  );
}

/** Without a world, the notes are those of the last reading, so that a bad flip can be undone. */
export function ImportPreview({ of, notes }: { of: Imported | null; notes: Note[] }) {
  const grid = of?.world.grid ?? [];
  return (
    <div class="import-preview">
      <Picture of={of} />
      <div class="panel">
        {of && (
          <>
            <h3>{of.world.name || "Unnamed world"}</h3>
            <p class="about">
              {sizeWords(grid.length, [...(grid[0] ?? "")].length)}, read as{" "}
              {FORMAT_WORDS[of.format] ?? of.format}
            </p>
          </>
        )}
        <ScenarioField />
        <ul class="notes">
          {notes.map((note) => (
            <Assumption key={note.choice?.id ?? note.message} {...note} />
          ))}
          {!notes.length && <li>Nothing had to be assumed.</li>}
        </ul>
      </div>
    </div>
  );
}
