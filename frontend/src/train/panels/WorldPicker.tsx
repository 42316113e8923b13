import { useMemo, useState } from "preact/hooks";
import type { Preset } from "../../api/types";
import { Thumbnail } from "../../board/Thumbnail";
import { buildTerrain } from "../../board/terrain";
import { Dialog } from "../../controls/Dialog";
import { Icon } from "../../controls/Icon";
import { presets } from "../../shell/catalog";
import { palette } from "../../shell/theme";
import { chooseWorld } from "../state/choices";
import { preset, terrain, world } from "../state/setup";

function Card({ offered, onChoose }: { offered: Preset; onChoose(): void }) {
  const picture = useMemo(() => buildTerrain(offered.world, offered.tiles), [offered]);
  return (
    <button
      type="button"
      class="world-card"
      aria-current={offered === preset.value}
      onClick={onChoose}
    >
      <Thumbnail terrain={picture} palette={palette.value} width={204} height={116} />
      <strong>{offered.name}</strong>
      <span>{offered.teaches}</span>
      <small>{offered.source}</small>
    </button>
  );
}

export function WorldPicker() {
  const [open, setOpen] = useState(false);
  const name = world.value ? world.value.name || "Unnamed world" : "Opening…";
  function choose(offered: Preset) {
    chooseWorld(offered.world);
    setOpen(false);
  }
  return (
    <>
      <button
        type="button"
        class="picker"
        aria-haspopup="dialog"
        aria-label={`World: ${name}`}
        onClick={() => setOpen(true)}
      >
        {terrain.value && (
          <Thumbnail terrain={terrain.value} palette={palette.value} width={48} height={32} />
        )}
        <span>{name}</span>
        <Icon name="down" />
      </button>
      <Dialog title="Choose a world" open={open} onClose={() => setOpen(false)}>
        <div class="world-cards">
          {presets.value.map((offered) => (
            <Card key={offered.id} offered={offered} onChoose={() => choose(offered)} />
          ))}
        </div>
      </Dialog>
    </>
  );
}
