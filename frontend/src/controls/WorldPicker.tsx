import { signal } from "@preact/signals";
import { inClass } from "../api/session";
import type { World, WorldItem } from "../api/types";
import { Thumbnail } from "../board/Thumbnail";
import type { Terrain } from "../board/terrain";
import { WorldPicture } from "../board/WorldPicture";
import { Pager, SearchBox } from "../library/browsing";
import { UNNAMED } from "../library/saving";
import { browse } from "../library/shelf";
import { presets } from "../shell/catalog";
import { Trouble } from "../shell/parts";
import { palette } from "../shell/theme";
import { ago } from "../text/time";
import { sizeWords } from "../text/words";
import { Dialog } from "./Dialog";
import { Icon } from "./Icon";

/** Few enough to leave the presets in sight. */
const PAGE_SIZE = 4;

const isOpen = signal(false);
const saved = browse(() => (isOpen.value ? "worlds" : null), PAGE_SIZE);

function setOpen(open: boolean) {
  isOpen.value = open;
}

export const chooseAWorld = () => setOpen(true);

interface CardProps {
  picture: WorldItem["preview"];
  name: string;
  about: string;
  note: string;
  isCurrent: boolean;
  onChoose(): void;
}

function Card({ picture, name, about, note, isCurrent, onChoose }: CardProps) {
  function choose() {
    onChoose();
    setOpen(false);
  }
  return (
    <button type="button" class="world-card" aria-current={isCurrent} onClick={choose}>
      <WorldPicture of={picture} width={204} height={116} />
      <strong>{name}</strong>
      <span>{about}</span>
      <small>{note}</small>
    </button>
  );
}

interface Props {
  /** The id of the preset or the saved world that it is. */
  currentId?: string;
  onChoose(world: World): void;
  onChooseSaved(id: string): void;
}

function Presets({ currentId, onChoose }: Props) {
  return (
    <div class="world-cards">
      {presets.value.map((offered) => (
        <Card
          key={offered.id}
          picture={offered}
          name={offered.name}
          about={offered.teaches}
          note={offered.source}
          isCurrent={offered.id === currentId}
          onChoose={() => onChoose(offered.world)}
        />
      ))}
    </div>
  );
}

function SavedWorlds({ currentId, onChooseSaved }: Props) {
  const page = saved.page.value;
  if (!page?.total && !page?.q) return <Trouble error={saved.error.value} />;
  return (
    <section class="picker-saved">
      <div class="sheet-row">
        <h3>{inClass.value ? "Saved worlds" : "Your worlds"}</h3>
        {(page.q || page.total > PAGE_SIZE) && <SearchBox of={saved} label="Search your worlds" />}
        <Pager of={saved} />
      </div>
      <div class="world-cards">
        {(page.items as WorldItem[]).map(({ id, name, preview, rows, cols, updated }) => (
          <Card
            key={id}
            picture={preview}
            name={name || UNNAMED}
            about={sizeWords(rows, cols)}
            note={`Saved ${ago(updated)}`}
            isCurrent={id === currentId}
            onChoose={() => onChooseSaved(id)}
          />
        ))}
      </div>
    </section>
  );
}

/** Opened by `chooseAWorld`. */
export function WorldDialog({ title, ...props }: Props & { title: string }) {
  return (
    <Dialog title={title} open={isOpen.value} onClose={() => setOpen(false)}>
      <SavedWorlds {...props} />
      <h3 class="picker-presets">Presets</h3>
      <Presets {...props} />
    </Dialog>
  );
}

interface PickerProps extends Props {
  world: World | null;
  terrain: Terrain | null;
}

export function WorldPicker({ world, terrain, ...props }: PickerProps) {
  const name = world ? world.name || UNNAMED : "Opening…";
  return (
    <>
      <button
        type="button"
        class="picker"
        aria-haspopup="dialog"
        aria-label={`World: ${name}`}
        onClick={chooseAWorld}
      >
        {terrain && <Thumbnail terrain={terrain} palette={palette.value} width={48} height={32} />}
        <span>{name}</span>
        <Icon name="down" />
      </button>
      <WorldDialog title="Choose a world" {...props} />
    </>
  );
}
