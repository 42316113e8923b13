/** The ways to keep the draft, or pass it on. */
import { useComputed } from "@preact/signals";
import { isTeacher } from "../../api/session";
import type { World } from "../../api/types";
import { HandoutSlot } from "../../classroom/slots";
import { ExportMenu } from "../../files/ExportMenu";
import { SaveButton } from "../../library/SaveButton";
import { ShareButton } from "../../share/ShareButton";
import { draft, isChanged, noteSaved, type Saved, saved, setRules, world } from "../draft";
import { scene } from "../state/scene";
import { isForgetful } from "../state/shelf";
import { Warning } from "./Warning";

function Export() {
  const picture = useComputed(() => ({ ...scene.value, selected: null }));
  return <ExportMenu world={world.value} scene={picture.value} />;
}

export function Keeping() {
  const offered = draft.value;
  function onSaved(where: Saved, { name = "" }: World) {
    // Saving may name the world. Edits made meanwhile are still unsaved.
    const isCurrent = draft.peek() === offered;
    if (isCurrent && name !== offered.plan.rules.name) setRules({ name });
    noteSaved(isCurrent ? draft.peek() : offered, where);
  }
  return (
    <section class="panel keeping">
      <div class="button-row">
        <SaveButton
          world={world.value}
          saved={saved.value}
          changed={isChanged.value}
          onSaved={onSaved}
        />
        <Export />
        <ShareButton world={world.value} />
      </div>
      {isTeacher.value && <HandoutSlot world={world.value} />}
      {isForgetful.value && (
        <Warning>This browser will not keep the draft through a reload. Save it.</Warning>
      )}
    </section>
  );
}
