/** Saving and renaming worlds, so that no save ever silently undoes another. */
import { createWorld, getWorld, replaceWorld } from "../api/library";
import { hasStatus } from "../api/refusal";
import type { SavedWorld, World } from "../api/types";
import type { Saved } from "../design/draft";
import { LONGEST_NAME } from "./naming";

export const UNNAMED = "Unnamed world";

/** This tab's own renames, by the revision that each replaced. They are no conflict with its draft. */
const renames = new Map<string, { from: World["name"]; to: string; revision: number }>();
const keyOf = ({ id, revision }: Saved) => `${id} ${revision}`;

export function nameWith(name: string | undefined, suffix: string): string {
  const room = LONGEST_NAME - suffix.length - 1;
  return `${[...(name || UNNAMED)].slice(0, room).join("")} ${suffix}`;
}

export const saveCopy = (world: World, suffix = "(copy)") =>
  createWorld({ ...world, name: nameWith(world.name, suffix) });

export async function renameWorld(id: string, name: string) {
  const before = await getWorld(id);
  const { revision } = await replaceWorld(id, before.revision, { ...before.world, name });
  renames.set(keyOf(before), { from: before.world.name, to: name, revision });
}

/** Fails with 412 if somebody else saved first. One that was deleted, or is not yours, is saved anew. */
export async function saveWorld(world: World, saved: Saved | null): Promise<SavedWorld> {
  if (!saved) return createWorld(world);
  const rename = renames.get(keyOf(saved));
  if (rename) {
    const name = world.name === rename.from ? rename.to : world.name;
    return saveWorld({ ...world, name }, { id: saved.id, revision: rename.revision });
  }
  return replaceWorld(saved.id, saved.revision, world).catch((error) => {
    if (hasStatus(error, 404) || hasStatus(error, 403)) return createWorld(world);
    throw error;
  });
}

/** Takes the place of the other version, which is first kept as a copy. */
export async function saveOver(world: World, theirs: SavedWorld): Promise<SavedWorld> {
  await saveCopy(theirs.world, "(other version)");
  return saveWorld(world, theirs);
}
