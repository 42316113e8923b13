import type { World } from "../api/types";

export function ShareButton(_: { world: World }) {
  return (
    <button type="button" class="button">
      Share
    </button>
  );
}
