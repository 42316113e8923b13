/** The world that the teacher has handed out. */
import { signal } from "@preact/signals";
import {
  deleteHandout,
  getHandout,
  getHandoutWorld,
  type Handout,
  putHandout,
} from "../api/classroom";
import type { World } from "../api/types";
import { UNNAMED } from "../library/saving";
import { trainOn } from "../shell/navigation";
import { stored } from "../shell/stored";
import { announce, complain } from "../shell/toasts";
import { poll } from "./polling";

const POLL_MS = 4000;

export const handout = signal<Handout | null>(null);
/** The hand-out that this browser last opened or waved away. */
export const answeredHandout = stored<string | null>("handout", null);

export const titleOf = ({ name }: Handout) => name || UNNAMED;

/** This is also how an idle student's page learns of being removed. */
export const followHandout = () =>
  poll(async () => {
    const before = handout.value;
    const found = await getHandout();
    if (handout.value === before && found?.id !== before?.id) handout.value = found;
  }, POLL_MS);

/** Takes a world, or a saved world's id. */
export async function handOut(world: World | string) {
  try {
    handout.value = await putHandout(world);
    announce(`Handed out “${titleOf(handout.value)}”. The class is offered it now.`);
  } catch (error) {
    complain("The world was not handed out.", error);
  }
}

export async function withdraw() {
  try {
    await deleteHandout();
    handout.value = null;
  } catch (error) {
    complain("The world was not taken back.", error);
  }
}

export async function openHandout() {
  try {
    trainOn(await getHandoutWorld());
    answeredHandout.value = handout.value?.id ?? null;
  } catch (error) {
    complain("The world could not be opened.", error);
  }
}
