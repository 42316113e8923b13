import { useRef } from "preact/hooks";
import type { World } from "../api/types";
import { Dialog } from "../controls/Dialog";
import { Icon } from "../controls/Icon";
import { openInDesign } from "../design/draft";
import { currentView, trainOn } from "../shell/navigation";
import { Button, Trouble, Waiting } from "../shell/parts";
import { ImportPreview, type Note } from "./ImportPreview";
import {
  closeImport,
  flipped,
  importError,
  imported,
  importFiles,
  importOpen,
  isReading,
  scenarios,
  source,
} from "./importing";
import { isHovering, takeText } from "./intake";
import { TableDoubt } from "./TableDoubt";

/** A text box with more than this would make the page crawl. */
const MOST_EDITABLE = 100_000;

function FilePicker() {
  const input = useRef<HTMLInputElement>(null);
  function take({ currentTarget }: { currentTarget: HTMLInputElement }) {
    if (currentTarget.files?.length) importFiles([...currentTarget.files]);
    // Otherwise picking the same file again, once mended, would be no change.
    currentTarget.value = "";
  }
  const name = source.value && (source.value.name ?? "Pasted text");
  return (
    <div class={name ? "import-source" : "import-source empty"}>
      <input ref={input} type="file" multiple hidden onChange={take} />
      {!name && <Icon name="import" />}
      <strong>{name ?? "Drop a maze or a run anywhere on the page"}</strong>
      <Button onClick={() => input.current?.click()}>Choose a file</Button>
      {!name && (
        <p class="about">
          Gridlab's JSON and PNG, ASCII mazes, +--+ drawings, 0/1 matrices, FrozenLake, Pacman and
          micromouse maps, a MovingAI .map with its .scen, or a black-and-white picture.
        </p>
      )}
    </div>
  );
}

function TextBox() {
  const { name, text } = source.value ?? {};
  if (name || (text?.length ?? 0) > MOST_EDITABLE) return null;
  return (
    <textarea
      class="text-box import-text"
      aria-label="A maze as text, or a share link"
      placeholder="…or paste a maze as text, or a share link"
      wrap="off"
      spellcheck={false}
      value={text}
      onInput={(event) => takeText(event.currentTarget.value)}
    />
  );
}

function finish(open: (world: World) => void) {
  const world = imported.value?.world;
  closeImport();
  if (world) open(world);
}

function Contents() {
  const notes = useRef<Note[]>([]);
  if (imported.value) notes.current = imported.value.notes;
  const hasChosen = Object.keys(flipped.value).length > 0 || Boolean(scenarios.value);
  const isReady = Boolean(imported.value) && !isReading.value;
  if (!imported.value && !hasChosen) notes.current = [];
  const hasPreview = imported.value || notes.current.length > 0;
  return (
    <div class="sheet wide">
      <FilePicker />
      <TextBox />
      <TableDoubt />
      <Trouble error={importError.value} />
      {hasPreview && <ImportPreview of={imported.value} notes={notes.current} />}
      {!hasPreview && !importError.value && isReading.value && <Waiting>Reading…</Waiting>}
      {hasPreview && (
        <div class="sheet-actions">
          <Button disabled={!isReady} onClick={() => finish(trainOn)}>
            Train on it
          </Button>
          <Button primary disabled={!isReady} onClick={() => finish(openInDesign)}>
            Open in Design
          </Button>
        </div>
      )}
    </div>
  );
}

const DROP_CUES: Partial<Record<string, string>> = {
  train: "Drop a maze to import it, or a table to grade it",
  lessons: "Drop a lesson to load it",
};

export function ImportDialog() {
  return (
    <>
      {isHovering.value && (
        <div class="drop-cue">{DROP_CUES[currentView.value] ?? "Drop to import"}</div>
      )}
      <Dialog title="Import a maze" open={importOpen.value} onClose={closeImport}>
        <Contents />
      </Dialog>
    </>
  );
}
