/** Two versions of one saved world, side by side. Either choice keeps both. */
import { useEffect, useState } from "preact/hooks";
import { checkWorld } from "../api/files";
import type { Imported, SavedWorld, World } from "../api/types";
import { WorldPicture } from "../board/WorldPicture";
import { ago } from "../text/time";
import { nameWith, saveCopy, saveOver, UNNAMED } from "./saving";

function Version({ title, world }: { title: string; world: World }) {
  const [checked, setChecked] = useState<Imported>();
  // The choice can be made without the picture.
  useEffect(() => void checkWorld(world).then(setChecked, () => {}), [world]);
  return (
    <figure class="version">
      <div>{checked && <WorldPicture of={checked} width={150} height={110} />}</div>
      <figcaption>
        <strong>{title}</strong> <bdi>{world.name || UNNAMED}</bdi>
      </figcaption>
    </figure>
  );
}

interface Props {
  mine: World;
  theirs: SavedWorld;
  onChoose(save: () => Promise<SavedWorld>): void;
}

export function Conflict({ mine, theirs, onChoose }: Props) {
  return (
    <div class="sheet">
      <p>Another tab or program saved this world after you opened it. Either choice keeps both.</p>
      <div class="offers">
        <Version title="Yours" world={mine} />
        <Version title={`Saved ${ago(theirs.updated)}`} world={theirs.world} />
        <button type="button" class="offer" onClick={() => onChoose(() => saveOver(mine, theirs))}>
          <strong>Put mine in its place</strong>{" "}
          <span>The other is kept as “{nameWith(theirs.world.name, "(other version)")}”.</span>
        </button>
        <button type="button" class="offer" onClick={() => onChoose(() => saveCopy(mine))}>
          <strong>Save mine as a copy</strong>{" "}
          <span>The other stays; yours becomes “{nameWith(mine.name, "(copy)")}”.</span>
        </button>
      </div>
    </div>
  );
}
