/** A planner's latest sweep at one cell: every action, every outcome, and what was made of them. */
import type { ActionBackup, Backup, Branch } from "../../api/explanations";
import { enclosed } from "../../text/formula";
import { brief, percent, precise } from "../../text/numbers";
import { cellName, spaced } from "../../text/words";
import { MoveName } from "../panels/MoveName";
import { inspectedCell } from "../state/view";
import { placeOf, placesOf, type Source } from "./marks";
import { backup } from "./state";
import { Worked } from "./terms";

function Letter({ place: { tone, letter, cell } }: { place: Source }) {
  return (
    <span class={`letter tone-${tone}`} title={cellName(cell)}>
      {letter}
    </span>
  );
}

function Outcome({ branch, gamma, place }: { branch: Branch; gamma: number; place: Source }) {
  return (
    <li>
      <Letter place={place} /> {brief(branch.chance)} × [{brief(branch.reward)}
      {!branch.terminated && (
        <>
          {` + ${brief(gamma)} × `}
          <var class={`tone-${place.tone}`}>{enclosed(precise(branch.value))}</var>
        </>
      )}
      ]{branch.terminated && <span class="help"> and it ends</span>}
    </li>
  );
}

function Action({ of, each, places }: { of: Backup; each: ActionBackup; places: Source[] }) {
  const isBest = of.combine !== "mean" && each.share > 0;
  const value = precise(each.value);
  return (
    <li>
      <p>
        <MoveName move={each.action} />
        {of.combine === "mean" && <span class="help">π = {percent(each.share)}</span>}
        {isBest ? <mark>{value}</mark> : <b>{value}</b>}
      </p>
      <ul>
        {each.branches.map((branch, at) => (
          <Outcome key={at} branch={branch} gamma={of.gamma} place={placeOf(places, branch)} />
        ))}
      </ul>
    </li>
  );
}

function Conclusion({ of: { combine, actions, old, result } }: { of: Backup }) {
  const taken = actions.filter(({ share }) => share > 0);
  if (combine === "improve") {
    const best = taken.map(({ action }) => spaced(action)).join(" or ");
    return (
      <p class="conclusion">
        π ← the best: <b>{best}</b>. The value stays <var class="tone-0">{precise(result)}</var>.
      </p>
    );
  }
  const sum = taken.map(
    ({ share, value }) => `${brief(share)}\u00a0×\u00a0${enclosed(precise(value))}`,
  );
  const values = actions.map(({ value }) => precise(value));
  return (
    <p class="conclusion">
      V ← {combine === "max" ? `max(${values.join(", ")})` : sum.join(" +\u00a0")}{" "}
      <span class="whole">
        = <var class="tone-0">{precise(result)}</var> <span class="help">was {precise(old)}</span>
      </span>
    </p>
  );
}

/** A method that climbs a gradient backs nothing up: it shows each move's own working. */
function Slopes({ of }: { of: Backup }) {
  return (
    <div class="working backup">
      <h3>The gradient at {cellName(of.cell)}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll */}
      <ul class="actions-backed" aria-label="Actions and their gradients" tabIndex={0}>
        {of.actions.map(({ action, share }) => (
          <li key={action}>
            <p>
              <MoveName move={action} /> <span class="help">π = {percent(share)}</span>
            </p>
            <ol class="worked">
              {of.lines
                .filter(({ entry }) => entry?.action === action)
                .map((line) => (
                  <Worked key={line.label} line={line} />
                ))}
            </ol>
          </li>
        ))}
      </ul>
      <p class="conclusion">
        V = <var class="tone-0">{precise(of.result)}</var>{" "}
        <span class="help">was {precise(of.old)}</span>
      </p>
    </div>
  );
}

export function BackupCard() {
  const of = backup.value;
  if (!of) {
    const where = inspectedCell.value ? ` at ${cellName(inspectedCell.value)}` : "";
    return (
      <div class="working vacant">
        <h3>No backup{where}</h3>
        <p class="about">Choose a cell where the agent can act, or take a step.</p>
      </div>
    );
  }
  if (of.combine === "gradient") return <Slopes of={of} />;
  const places = placesOf(of);
  return (
    <div class="working backup">
      <h3>
        <Letter place={places[0] as Source} /> The backup at {cellName(of.cell)}
      </h3>
      <p class="help">Σ chance × [r + γ × V as it stood]</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll */}
      <ul class="actions-backed" aria-label="Actions and their outcomes" tabIndex={0}>
        {of.actions.map((each) => (
          <Action key={each.action} of={of} each={each} places={places} />
        ))}
      </ul>
      <Conclusion of={of} />
    </div>
  );
}
