/** The user's own agent: how its table was read, and the way to grade one. */
import type { Marking } from "../../api/types";
import { FileButton } from "../../controls/FileButton";
import { ChoiceField } from "../../controls/fields";
import { Icon } from "../../controls/Icon";
import { gradeTable, isGrading, reread, shownTable, TABLE_SUFFIXES } from "../../files/tables";
import { Waiting } from "../../shell/parts";
import { givenMoves, isOneTable } from "../state/fed";
import { isFed, readout } from "../state/live";
import { terrain } from "../state/setup";

const KINDS: Record<Marking["kind"], string> = {
  q: "Action values (Q)",
  policy: "A policy",
  values: "State values",
};

/** Gymnasium's orders, by their moves. */
const NAMED_ORDERS: Record<string, string> = {
  "left,down,right,up": "FrozenLake",
  "up,right,down,left": "CliffWalking",
};

const orderWords = (order: string) => order.replaceAll("_", "-").replaceAll(",", ", ");

function permutations(moves: string[]): string[] {
  if (moves.length < 2) return moves;
  return moves.flatMap((first, at) =>
    permutations(moves.toSpliced(at, 1)).map((rest) => `${first},${rest}`),
  );
}

/** More moves than this have too many orders to list. */
const MOST_LISTED_MOVES = 5;

function OrderField({ order }: { order: string }) {
  const moves = terrain.value?.moves ?? [];
  const help = "What its columns, or its numbers from 0, stand for.";
  if (moves.length > MOST_LISTED_MOVES) {
    return (
      <label class="typed-order" title={help}>
        Order of its actions
        <input
          type="text"
          class="text-box"
          value={order.replaceAll(",", ", ")}
          onChange={(event) => reread({ moves: event.currentTarget.value })}
        />
      </label>
    );
  }
  const [own, every] = [moves.join(), permutations(moves)];
  const named = every.filter((each) => each in NAMED_ORDERS);
  const wording = (each: string) => {
    const name = each === own ? "this world" : NAMED_ORDERS[each];
    return orderWords(each) + (name ? ` (${name})` : "");
  };
  return (
    <ChoiceField
      label="Order of its actions"
      help={help}
      value={order}
      choices={[...new Set([own, ...named, ...every])]}
      wording={wording}
      onChange={(next) => reread({ moves: next.split(",") })}
    />
  );
}

function Reading() {
  const marking = shownTable.value?.marking;
  if (!marking) {
    return (
      <p class="about">
        {isOneTable.value ? "This table was" : "Your script's tables are"} graded against the exact
        solution{givenMoves.value && `, with actions in the order ${givenMoves.value}`}.
      </p>
    );
  }
  return (
    <div class="table-reading">
      <ChoiceField
        label="It holds"
        help="Guessed from the file."
        value={marking.kind}
        choices={Object.keys(KINDS) as Marking["kind"][]}
        wording={(kind) => KINDS[kind]}
        onChange={(kind) => reread({ kind })}
      />
      {marking.kind !== "values" && <OrderField order={marking.moves.join()} />}
    </div>
  );
}

/** For the findings: an order of actions that suits the table far better, and other remarks. */
export function OwnNotes() {
  const [marking, hint] = [shownTable.value?.marking, readout.value?.grade?.advice];
  const better = marking?.better_moves;
  const others = marking?.notes.filter((note) => note !== hint && !note.startsWith("Read the"));
  return (
    <div role="status" class="own-notes" hidden={!hint && !others?.length}>
      {hint && (
        <p class="diagnostic">
          <Icon name="warning" />
          <span>
            {/* Its last sentence is for those who write code. */}
            {better ? hint.replace(/[^.]*\.$/, " ") : hint}
            {better && (
              <button type="button" class="link" onClick={() => reread({ moves: better })}>
                Use that order
              </button>
            )}
          </span>
        </p>
      )}
      {others?.map((note) => (
        <p key={note} class="help">
          {note}
        </p>
      ))}
    </div>
  );
}

export function OwnPanel() {
  return (
    <section class="panel own-panel">
      <h2>Your own agent</h2>
      {isFed.value && <Reading />}
      <FileButton accept={TABLE_SUFFIXES.join()} onPick={gradeTable}>
        {isOneTable.value ? "Grade another table" : "Grade a table"}
      </FileButton>
      {isGrading.value ? (
        <Waiting>Grading…</Waiting>
      ) : (
        <p class="help">A Q table or a policy as CSV, JSON or .npy. Or drop it on the board.</p>
      )}
    </section>
  );
}
