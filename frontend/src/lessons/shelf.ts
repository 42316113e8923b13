/** The list of lessons, and the teacher's changes to it. */
import { batch, signal } from "@preact/signals";
import { answered } from "../api/answered";
import { getLessons, lessonFile, loadLesson, type Outline, removeLesson } from "../api/lessons";
import { messageOf } from "../api/refusal";
import { download, fileStem } from "../files/download";
import { sizeFault } from "../files/importing";
import { currentView, go } from "../shell/navigation";
import { announce, complain } from "../shell/toasts";
import { lessonId, loads } from "./state";

export const listed = answered(
  () => (currentView.value === "lessons" && !lessonId.value ? { loads: loads.value } : null),
  getLessons,
);

export const loadFaults = signal<string[]>([]);

async function load(file: File) {
  const tooLarge = sizeFault("It", file);
  if (tooLarge) throw new Error(tooLarge);
  const outline = await loadLesson(file);
  loads.value++;
  return outline;
}

/** A single one is opened. Faults show over the list, where they can be read beside the file. */
export async function takeLessons(files: File[]) {
  const faults: string[] = [];
  let loaded: Outline | undefined;
  for (const file of files) {
    try {
      loaded = await load(file);
    } catch (error) {
      faults.push(`Could not load ${file.name}: ${messageOf(error)}`);
    }
  }
  batch(() => {
    loadFaults.value = faults;
    go({ view: "lessons", lesson: files.length === 1 ? (loaded?.id ?? null) : null, step: 1 });
  });
}

export async function remove({ id, title }: Outline) {
  try {
    const file = new File([await lessonFile(id)], title);
    await removeLesson(id);
    loads.value++;
    announce(`Removed “${title}”.`, { undo: () => load(file) });
  } catch (error) {
    complain("The lesson could not be removed.", error);
  }
}

export const save = ({ id, title }: Outline) =>
  lessonFile(id).then(
    (file) => download(file, `${fileStem(title)}.md`),
    (error) => complain("The lesson could not be fetched.", error),
  );
