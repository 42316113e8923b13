/** The points of a sweep's lines. They may overlap, so the pointer picks whichever is nearest. */
import { useSignal } from "@preact/signals";
import { pickArm, pickedArm } from "../state/results";

export interface Point {
  arm: number;
  label: string;
  /** Shares of the plot, from its bottom left corner. */
  x: number;
  y: number;
  /** It is off the chart or has no value, and is shown as a ring at the edge. */
  isLacking: boolean;
}

/** In pixels. Points nearer to each other than this cannot be told apart by aim. */
const HUDDLE = 3;

/** The nearest point. Those that lie on one another take turns. */
function aimedAt(points: Point[], event: PointerEvent): Point | undefined {
  const { left, bottom, width, height } = (event.target as Element).getBoundingClientRect();
  const gap = (point: Point, x: number, y: number) =>
    Math.hypot((point.x - x) * width, (point.y - y) * height);
  const [x, y] = [(event.clientX - left) / width, (bottom - event.clientY) / height];
  const [nearest] = points.toSorted((a, b) => gap(a, x, y) - gap(b, x, y));
  if (!nearest) return undefined;
  const huddle = points.filter((point) => gap(point, nearest.x, nearest.y) < HUDDLE);
  const picked = huddle.findIndex(({ arm }) => arm === pickedArm.value);
  return picked < 0 ? nearest : huddle[(picked + 1) % huddle.length];
}

export function SweepPoints({ points }: { points: Point[] }) {
  const aimed = useSignal<Point | undefined>(undefined);
  function pick(event: PointerEvent) {
    const point = aimedAt(points, event);
    if (point && event.button === 0) pickArm(point.arm);
  }
  return (
    <>
      <div
        class="point-picker"
        title={aimed.value?.label}
        onPointerUp={pick}
        onPointerMove={(event) => {
          aimed.value = aimedAt(points, event);
        }}
        onPointerLeave={() => {
          aimed.value = undefined;
        }}
      />
      {points.map(({ arm, label, x, y, isLacking }) => (
        <span
          key={arm}
          class={isLacking ? "point lacking" : "point"}
          data-aimed={arm === aimed.value?.arm ? "" : undefined}
          style={{ left: `${100 * x}%`, bottom: `${100 * y}%` }}
        >
          <input
            type="radio"
            name="point"
            class="unseen"
            aria-label={label}
            checked={arm === pickedArm.value}
            onChange={() => pickArm(arm)}
          />
        </span>
      ))}
    </>
  );
}
