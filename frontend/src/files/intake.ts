/** Whatever is dropped or pasted anywhere on the page: a file, a picture, a maze as text, a link. */
import { signal } from "@preact/signals";
import { payloadIn } from "../share/link";
import { openShared } from "../share/opening";
import { currentView } from "../shell/navigation";
import { closeImport, importText } from "./importing";
import { takeFiles } from "./tables";

/** Files are being held over the page. */
export const isHovering = signal(false);

export function takeText(text: string) {
  const payload = payloadIn(text);
  if (payload === null) return importText(text);
  closeImport();
  openShared(payload);
}

const isEditable = ({ target }: Event) =>
  target instanceof Element && target.matches(":read-write");
const hasFiles = (data: DataTransfer | null) => Boolean(data?.types.includes("Files"));

const takeLessons = async (files: File[]) => (await import("../lessons/shelf")).takeLessons(files);

function take(event: Event, data: DataTransfer | null) {
  const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain") ?? ""];
  // Cells copied from a spreadsheet come as a picture too, but the text is the exact one.
  const isText = Boolean(text.trim()) && (!files.length || text.includes("\t"));
  if (isText ? isEditable(event) : !files.length) return;
  event.preventDefault();
  if (isText) takeText(text);
  else if (currentView.value === "lessons") takeLessons(files);
  else takeFiles(files);
}

export function listenForIntake() {
  // Dragging the page's own text or logo is no import.
  let isOwnDrag = false;
  addEventListener("dragstart", () => {
    isOwnDrag = true;
  });
  addEventListener("dragend", () => {
    isOwnDrag = false;
  });
  addEventListener("dragover", (event) => {
    if (isOwnDrag) return;
    isHovering.value = hasFiles(event.dataTransfer);
    event.preventDefault();
  });
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) isHovering.value = false;
  });
  addEventListener("drop", (event) => {
    isHovering.value = false;
    if (!isOwnDrag) take(event, event.dataTransfer);
  });
  addEventListener("paste", (event) => take(event, event.clipboardData));
}
