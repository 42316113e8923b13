import { isPurblind, remembers } from "../state/sight";

/** Under partial sight an entry belongs to what is seen, and to no one cell. */
export function Reach() {
  if (!isPurblind.value) return null;
  const which = remembers.value ? "with that history" : "that looks the same";
  return <p class="help">It changes every cell {which}.</p>;
}
