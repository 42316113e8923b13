/** Charts take turns to redraw, one a screen frame: together they would make the board stutter. */
const waiting = new Set<() => void>();

function drawNext() {
  const [draw] = waiting;
  if (draw) waiting.delete(draw);
  draw?.();
  if (waiting.size) requestAnimationFrame(drawNext);
}

/** Returns a function that gives up the turn. */
export function inTurn(draw: () => void): () => void {
  if (!waiting.size) requestAnimationFrame(drawNext);
  waiting.add(draw);
  return () => waiting.delete(draw);
}
