/** Turns pointers and the wheel into taps, pans and zooms, or into the strokes of a pen. */
import type { Point } from "./camera";

/** Takes a lone pointer's drags. Two fingers, or the middle button, still pan. */
export interface Pen<Place> {
  /** `erases` is for the right button. Returns false to leave the drag to pan. */
  down(at: Place, erases: boolean): boolean;
  move(through: Place[]): void;
  up(): void;
  /** The stroke was the start of something else, and must leave no mark. */
  cancel(): void;
  hover(at: Place | null): void;
}

export interface Gestures {
  tap(at: Point): void;
  pan(by: Point): void;
  zoom(factor: number, at: Point): void;
  /** Whether a plain wheel zooms. If not, it is left to scroll the page. */
  takesWheel(): boolean;
  pen(): Pen<Point> | null;
}

/** A press that wanders less than this many pixels is still a tap. */
const TAP_SLACK = 5;
const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];

const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const midway = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

/** Returns a function that stops listening. */
export function listenForGestures(element: HTMLElement, gestures: Gestures): () => void {
  const pointers = new Map<number, Point>();
  let travelled = 0;
  let drawing: Pen<Point> | null = null;

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const box = element.getBoundingClientRect();
    return [clientX - box.left, clientY - box.top];
  }

  function endStroke(how: "up" | "cancel") {
    drawing?.[how]();
    drawing = null;
  }

  function press(event: PointerEvent) {
    const pen = gestures.pen();
    if (event.button > (pen ? RIGHT_BUTTON : MIDDLE_BUTTON)) return;
    // A number that was being typed must count for this stroke, and it counts once it is left.
    if (pen && document.activeElement !== element) (document.activeElement as HTMLElement)?.blur();
    const isAlone = !pointers.size;
    travelled = isAlone ? 0 : Number.POSITIVE_INFINITY;
    pointers.set(event.pointerId, pointOf(event));
    element.setPointerCapture(event.pointerId);
    endStroke("cancel");
    if (!isAlone || event.button === MIDDLE_BUTTON) return;
    if (pen?.down(pointOf(event), event.button === RIGHT_BUTTON)) drawing = pen;
  }

  /** A browser sends one event a frame; a fast curve lies in the ones that it merged. */
  function trailOf(event: PointerEvent): Point[] {
    return [...(event.getCoalescedEvents?.() ?? []), event].map(pointOf);
  }

  function drag(event: PointerEvent) {
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    if (!from) return gestures.pen()?.hover(to);
    const other = [...pointers.values()].find((point) => point !== from);
    pointers.set(event.pointerId, to);
    if (drawing) return drawing.move(trailOf(event));
    travelled += distance(from, to);
    if (travelled <= TAP_SLACK) return;
    gestures.pan([(to[0] - from[0]) / pointers.size, (to[1] - from[1]) / pointers.size]);
    if (other) gestures.zoom(distance(to, other) / (distance(from, other) || 1), midway(to, other));
  }

  function release(event: PointerEvent) {
    if (!pointers.delete(event.pointerId)) return;
    const isLifted = event.type === "pointerup";
    if (drawing) endStroke(isLifted ? "up" : "cancel");
    else if (isLifted && travelled <= TAP_SLACK) gestures.tap(pointOf(event));
  }

  function wheel(event: WheelEvent) {
    // A pinch on a trackpad arrives as a wheel with the control key.
    if (!event.ctrlKey && !gestures.takesWheel()) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    gestures.zoom(Math.exp(-pixels / 300), pointOf(event));
  }

  function keepMenuShut(event: Event) {
    if (gestures.pen()) event.preventDefault();
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  element.addEventListener("pointerdown", press, options);
  element.addEventListener("pointermove", drag, options);
  element.addEventListener("pointerup", release, options);
  element.addEventListener("pointercancel", release, options);
  element.addEventListener("pointerleave", () => gestures.pen()?.hover(null), options);
  element.addEventListener("contextmenu", keepMenuShut, options);
  element.addEventListener("wheel", wheel, options);
  return () => {
    endStroke("cancel");
    listening.abort();
  };
}
