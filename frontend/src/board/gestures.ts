/** Turns pointers and the wheel into taps, pans and zooms. */
import type { Point } from "./camera";

export interface Gestures {
  tap(at: Point): void;
  pan(by: Point): void;
  zoom(factor: number, at: Point): void;
  /** Whether a plain wheel zooms. If not, it is left to scroll the page. */
  takesWheel(): boolean;
}

/** A press that wanders less than this many pixels is still a tap. */
const TAP_SLACK = 5;

const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** Returns a function that stops listening. */
export function listenForGestures(element: HTMLElement, gestures: Gestures): () => void {
  const pointers = new Map<number, Point>();
  let travelled = 0;

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const box = element.getBoundingClientRect();
    return [clientX - box.left, clientY - box.top];
  }

  function press(event: PointerEvent) {
    if (event.button > 1) return;
    travelled = pointers.size ? Number.POSITIVE_INFINITY : 0;
    pointers.set(event.pointerId, pointOf(event));
    element.setPointerCapture(event.pointerId);
  }

  function drag(event: PointerEvent) {
    const from = pointers.get(event.pointerId);
    if (!from) return;
    const to = pointOf(event);
    const other = [...pointers.values()].find((point) => point !== from);
    pointers.set(event.pointerId, to);
    travelled += distance(from, to);
    if (travelled <= TAP_SLACK) return;
    if (other) gestures.zoom(distance(to, other) / (distance(from, other) || 1), other);
    gestures.pan([(to[0] - from[0]) / pointers.size, (to[1] - from[1]) / pointers.size]);
  }

  function release(event: PointerEvent) {
    const tapped = event.type === "pointerup" && travelled <= TAP_SLACK;
    if (pointers.delete(event.pointerId) && tapped) gestures.tap(pointOf(event));
  }

  function wheel(event: WheelEvent) {
    // A pinch on a trackpad arrives as a wheel with the control key.
    if (!event.ctrlKey && !gestures.takesWheel()) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    gestures.zoom(Math.exp(-pixels / 300), pointOf(event));
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  element.addEventListener("pointerdown", press, options);
  element.addEventListener("pointermove", drag, options);
  element.addEventListener("pointerup", release, options);
  element.addEventListener("pointercancel", release, options);
  element.addEventListener("wheel", wheel, options);
  return () => listening.abort();
}
