/** Every student's board and grade. */
import { useMemo, useRef } from "preact/hooks";
import type { WallRun } from "../api/classroom";
import { clamp } from "../board/camera";
import { type Scale, scaleFor } from "../board/scale";
import { Thumbnail } from "../board/Thumbnail";
import { IconButton } from "../controls/Icon";
import { useBox } from "../controls/useBox";
import { stopRun } from "../library/actions";
import { isLive, Outcome } from "../library/Outcome";
import { algorithms, stepWordOf } from "../shell/catalog";
import { go } from "../shell/navigation";
import { palette } from "../shell/theme";
import { counted } from "../text/numbers";
import { OWN_AGENT } from "../train/state/fed";
import { predicts } from "../train/state/setup";
import { type Fit, fit, frameOf, GAP, ROOMY } from "./fitting";
import { type Shown, sharedScale } from "./seats";

export const methodOf = ({ algorithm }: WallRun) =>
  [...algorithms.value, OWN_AGENT].find(({ id }) => id === algorithm);

/** A copy of an optimal run is no achievement of the student's. */
export const isSolved = (run: WallRun) =>
  Boolean(run.grade?.optimal) && !predicts(methodOf(run)) && !run.copied_from;

function SmallBoard({ seat, size }: { seat: Shown; size: Fit["board"] }) {
  const { terrain, values, arrows, range } = seat;
  const own = useRef<Scale>(undefined);
  own.current = scaleFor("worth", range, own.current);
  const scale = sharedScale.value ?? own.current;
  const heat = useMemo(() => values && { scale, values }, [scale, values]);
  return terrain ? (
    <Thumbnail {...{ terrain, heat, arrows, ...size }} palette={palette.value} />
  ) : null;
}

function Tile({ seat, size }: { seat: Shown; size: Fit["board"] }) {
  const { name, run, following } = seat;
  if (!run) {
    return (
      <li class="seat empty">
        <strong dir="auto" title={name}>
          {name}
        </strong>
        <p>{following ? "Following" : "No run yet"}</p>
      </li>
    );
  }
  const method = methodOf(run);
  const length = run.episodes
    ? counted(run.episodes, "episode")
    : counted(run.steps, stepWordOf(method));
  const about = method?.name ?? run.algorithm;
  const source = run.copied_from === "teacher" ? "your run" : "a classmate's run";
  const notes = [
    about,
    length,
    run.status,
    run.copied_from && `a copy of ${source}`,
    following && "following",
  ];
  return (
    <li class={isSolved(run) ? "seat optimal" : "seat"}>
      <button
        type="button"
        aria-label={`Watch ${name}${run.copied_from ? " (copy)" : ""}`}
        title={`${name}: ${notes.filter(Boolean).join(", ")}`}
        onClick={() => go({ view: "train", run: run.id })}
      >
        <span class="seat-name">
          <strong dir="auto">{name}</strong>{" "}
          {run.copied_from && <span class="seat-copy">copy</span>}
        </span>
        <SmallBoard seat={seat} size={size} />
      </button>
      <Outcome item={{ ...run, interrupted: false }} onlyPredicts={predicts(method)}>
        <span class="seat-about">{following ? "Following" : about}</span>
      </Outcome>
      {isLive(run) && (
        <IconButton
          icon="stop"
          label={`Stop the run of ${name}`}
          title="Stop"
          onClick={() => stopRun(run.id)}
        />
      )}
    </li>
  );
}

export function Wall({ seats }: { seats: Shown[] }) {
  const element = useRef<HTMLDivElement>(null);
  const room = useBox(element).value;
  const shapes = seats
    .flatMap(({ terrain }) => (terrain ? terrain.rows / terrain.cols : []))
    .sort((a, b) => a - b);
  const shape = clamp(shapes[shapes.length >> 1] ?? 0.5, 0.25, 1);
  const { columns, tile, board } = fit(seats.length, room ?? { width: 0, height: 0 }, shape);
  const sizes = {
    "--columns": columns,
    "--tile": `${tile}px`,
    "--height": `${board.height + frameOf(tile)}px`,
    gap: `${GAP}px`,
  };
  return (
    <div ref={element} class="class-wall">
      {room && (
        <ul class={tile < ROOMY ? "seats dense" : "seats"} aria-label="Students" style={sizes}>
          {seats.map((seat) => (
            <Tile key={seat.id} seat={seat} size={board} />
          ))}
        </ul>
      )}
    </div>
  );
}
