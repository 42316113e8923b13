/** The draft's name, and the ways to begin another. */
import { useState } from "preact/hooks";
import type { World } from "../../api/types";
import { WorldPicture } from "../../board/WorldPicture";
import { Dialog } from "../../controls/Dialog";
import { ImportButton } from "../../files/ImportButton";
import { presets } from "../../shell/catalog";
import { Button } from "../../shell/parts";
import { FIRST_SIZE, openInDesign, plan, setRules } from "../draft";
import { blankWorld } from "../model/plan";
import { SizeFields } from "./SizeFields";

function NewButton() {
  const [open, setOpen] = useState(false);
  const [size, setSize] = useState(FIRST_SIZE);
  function begin(world: World) {
    openInDesign(world);
    setOpen(false);
  }
  return (
    <>
      <Button icon="plus" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        New
      </Button>
      <Dialog title="A new world" open={open} onClose={() => setOpen(false)}>
        <div class="new-blank">
          <SizeFields size={size} onChange={setSize} />
          <Button primary onClick={() => begin(blankWorld(size))}>
            Start blank
          </Button>
          <p class="about">Or start from a preset. Undo brings your present world back.</p>
        </div>
        <div class="world-cards">
          {presets.value.map((preset) => (
            <button
              key={preset.id}
              type="button"
              class="world-card"
              onClick={() => begin(preset.world)}
            >
              <WorldPicture of={preset} width={204} height={116} />
              <strong>{preset.name}</strong>
              <span>{preset.teaches}</span>
            </button>
          ))}
        </div>
      </Dialog>
    </>
  );
}

export function WorldPanel() {
  return (
    <section class="panel world-panel">
      <input
        type="text"
        class="text-box world-name"
        aria-label="Name"
        placeholder="Name this world"
        maxLength={200}
        value={plan.value.rules.name}
        onInput={(event) => setRules({ name: event.currentTarget.value })}
      />
      <div class="button-row">
        <NewButton />
        <ImportButton />
      </div>
    </section>
  );
}
