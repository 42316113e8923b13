/** Every student's board and grade. */
import { useMemo, useRef } from "preact/hooks";
import type { WallRun } from "../api/classroom";
import { sendCommand } from "../api/client";
import { clamp } from "../board/camera";
import { type Scale, scaleFor } from "../board/scale";
import { Thumbnail } from "../board/Thumbnail";
import { IconButton } from "../controls/Icon";
import { useBox } from "../controls/useBox";
import { Outcome } from "../library/Outcome";
import { algorithms, stepWordOf } from "../shell/catalog";
import { go } from "../shell/navigation";
import { palette } from "../shell/theme";
import { complain } from "../shell/toasts";
import { counted } from "../text/numbers";
import { OWN_AGENT } from "../train/state/fed";
import { predicts } from "../train/state/setup";
import { type Fit, fit, frameOf, GAP, ROOMY } from "./fitting";
import { type Shown, sharedScale } from "./seats";

export const methodOf = ({ algorithm }: WallRun) =>
  [...algorithms.value, OWN_AGENT].find(({ id }) => id === algorithm);

const stop = (id: string) =>
  sendCommand(id, { type: "stop" }).catch((error) => complain("It was not stopped.", error));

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
  const { name, run } = seat;
  if (!run) {
    return (
      <li class="seat empty">
        <strong dir="auto" title={name}>
          {name}
        </strong>
        <p>No run yet</p>
      </li>
    );
  }
  const method = methodOf(run);
  const length = run.episodes
    ? counted(run.episodes, "episode")
    : counted(run.steps, stepWordOf(method));
  const about = method?.name ?? run.algorithm;
  const isOptimal = run.grade?.optimal && !predicts(method);
  return (
    <li class={isOptimal ? "seat optimal" : "seat"}>
      <button
        type="button"
        aria-label={`Watch ${name}`}
        title={`${name}: ${about}, ${length}, ${run.status}`}
        onClick={() => go({ view: "train", run: run.id })}
      >
        <strong dir="auto">{name}</strong>
        <SmallBoard seat={seat} size={size} />
      </button>
      <Outcome item={{ ...run, interrupted: false }} onlyPredicts={predicts(method)}>
        <span class="seat-about">{about}</span>
      </Outcome>
      {/running|queued|paused/.test(run.status) && (
        <IconButton
          icon="stop"
          label={`Stop the run of ${name}`}
          title="Stop"
          onClick={() => stop(run.id)}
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
