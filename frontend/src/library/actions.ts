/** What can be done to a saved world or a past run. */
import { createRun, getRun, sendCommand } from "../api/client";
import { runFile } from "../api/files";
import {
  deleteRun,
  deleteWorld,
  getWorld,
  nameRun,
  restoreRun,
  restoreWorld,
} from "../api/library";
import { isMine } from "../api/session";
import { deleteStudy, nameStudy, tellStudy } from "../api/studies";
import { askAgain, forgetStudy } from "../compare/state/shown";
import { noteDeleted, noteRenamed, openInDesign } from "../design/draft";
import { download, fileStem } from "../files/download";
import { RUN_SUFFIX } from "../files/runs";
import { trainOn } from "../shell/navigation";
import { announce, complain } from "../shell/toasts";
import { runId, runName } from "../train/state/live";
import { origin } from "../train/state/setup";
import { reset } from "../train/state/transport";
import { askName } from "./naming";
import { nameWith, renameWorld, saveCopy } from "./saving";
import { refresh } from "./shelf";

/** The list is asked for again after a failure too: the cause may be that it was out of date. */
function action<Args extends unknown[]>(failure: string, act: (...args: Args) => Promise<unknown>) {
  return (...args: Args) =>
    act(...args)
      .catch((error) => complain(failure, error))
      .finally(refresh);
}

const deleted = (title: string, restore: () => Promise<unknown>) =>
  announce(`Deleted “${title}”.`, { undo: () => restore().then(refresh) });

export const editSaved = action("The world could not be opened.", async (id: string) => {
  const { world, revision, owner } = await getWorld(id);
  openInDesign(world, isMine(owner) ? { id, revision } : undefined);
  if (!isMine(owner))
    announce("This is a copy of somebody else's world. Save keeps it as your own.");
});

export const trainOnSaved = action("The world could not be opened.", async (id: string) => {
  origin.value = await getWorld(id);
  trainOn(origin.value.world);
});

export const duplicateWorld = action("No copy was made.", async (id: string) => {
  const copy = await saveCopy((await getWorld(id)).world);
  announce(`Saved “${copy.world.name}”.`);
});

export const removeWorld = action("It was not deleted.", async (id: string, title: string) => {
  await deleteWorld(id);
  noteDeleted(id);
  deleted(title, () => restoreWorld(id));
});

export function askWorldName(id: string, name: string) {
  async function accept(next: string) {
    await renameWorld(id, next);
    noteRenamed(id, next);
    refresh();
  }
  askName({ title: "Rename the world", name, accept });
}

/** The same world, settings and seed make the same run. */
export const duplicateRun = action("No copy was made.", async (id: string, title: string) => {
  const { spec, name } = await getRun(id);
  await createRun({ ...spec, name: name && nameWith(name, "(copy)") });
  announce(`Running “${title}” again, with the same seed.`);
});

export const downloadRun = action("No file was made.", async (id: string, title: string) =>
  download(await runFile(id), fileStem(title) + RUN_SUFFIX),
);

export const stopRun = action("It was not stopped.", (id: string) =>
  sendCommand(id, { type: "stop" }),
);

export const stopStudy = action("It was not stopped.", (id: string) =>
  tellStudy(id, "stop").then(askAgain),
);

export const removeRun = action("It was not deleted.", async (id: string, title: string) => {
  await deleteRun(id);
  if (id === runId.value) reset();
  deleted(title, () => restoreRun(id));
});

export function askRunName(id: string, name: string | null) {
  async function accept(next: string) {
    const run = await nameRun(id, next || null);
    if (id === runId.value) runName.value = run.name;
    refresh();
  }
  const help =
    "A run with a name is kept for good. The oldest of the others make way for new ones.";
  askName({ title: "Name the run", name: name ?? "", help, optional: Boolean(name), accept });
}

export const removeStudy = action("It was not deleted.", async (id: string, title: string) => {
  await deleteStudy(id);
  forgetStudy(id);
  deleted(title, () => tellStudy(id, "restore"));
});

export function askStudyName(id: string, name: string | null) {
  async function accept(next: string) {
    await nameStudy(id, next || null);
    askAgain();
    refresh();
  }
  askName({ title: "Name the study", name: name ?? "", optional: Boolean(name), accept });
}
