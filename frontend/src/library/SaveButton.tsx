import { useLayoutEffect, useState } from "preact/hooks";
import { getWorld } from "../api/library";
import { hasStatus } from "../api/refusal";
import type { SavedWorld, World } from "../api/types";
import { Dialog } from "../controls/Dialog";
import type { Saved } from "../design/draft";
import { Button } from "../shell/parts";
import { announce, complain } from "../shell/toasts";
import { useTask } from "../shell/useTask";
import { Conflict } from "./Conflict";
import { askName } from "./naming";
import { saveWorld, UNNAMED } from "./saving";

interface Props {
  world: World;
  saved: Saved | null;
  /** Whether the world differs from what was saved. */
  changed?: boolean;
  /** The world is the one that was saved, perhaps under a new name. */
  onSaved(saved: Saved, world: World): void;
}

function useSaveKey(save: () => void) {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      if (event.key.toLowerCase() !== "s" || !(event.ctrlKey || event.metaKey) || event.altKey)
        return;
      event.preventDefault();
      if (!event.repeat && !document.querySelector("dialog[open]")) save();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}

export function SaveButton({ world, saved, changed = true, onSaved }: Props) {
  const [theirs, setTheirs] = useState<SavedWorld | null>(null);
  const { busy, run } = useTask();

  function finish({ id, revision, world: { name } }: SavedWorld) {
    onSaved({ id, revision }, name === world.name ? world : { ...world, name });
    if (id !== saved?.id) announce(`Saved “${name || UNNAMED}” in the library.`);
  }

  async function attempt(write: () => Promise<SavedWorld>) {
    setTheirs(null);
    try {
      finish(await write());
    } catch (error) {
      if (!saved || !hasStatus(error, 412)) throw error;
      setTheirs(await getWorld(saved.id));
    }
  }

  const send = (write: () => Promise<SavedWorld>) =>
    run(() => attempt(write).catch((error) => complain("The world was not saved.", error)));

  function save() {
    if (saved) return send(() => saveWorld(world, saved));
    const accept = (name: string) => saveWorld({ ...world, name }, null).then(finish);
    askName({ title: "Save to the library", name: world.name ?? "", accept });
  }

  useSaveKey(save);
  const isKept = saved !== null && !changed;
  return (
    <>
      <Button
        icon={isKept ? "check" : "keep"}
        title="Save (Ctrl+S)"
        aria-busy={busy.value}
        onClick={save}
      >
        {isKept ? "Saved" : "Save"}
      </Button>
      <Dialog title="Saved elsewhere too" open={theirs !== null} onClose={() => setTheirs(null)}>
        {theirs && <Conflict mine={world} theirs={theirs} onChoose={send} />}
      </Dialog>
    </>
  );
}
