/** The world being designed. */
import { signal } from "@preact/signals";
import type { World } from "../api/types";

/** Where a world is kept in the library, and which revision of it the draft began from. */
export interface Saved {
  id: string;
  revision: number;
}

export const draft = signal<{ world: World; saved: Saved | null } | null>(null);

/** Makes a world the draft, as a step that can be undone, and shows the Design view. */
export function openInDesign(world: World, saved?: Saved): void {
  draft.value = { world, saved: saved ?? null };
}
