import { useMemo } from "preact/hooks";
import type { Tile, World } from "../api/types";
import { palette } from "../shell/theme";
import { Thumbnail } from "./Thumbnail";
import { buildTerrain } from "./terrain";

interface Props {
  of: { world: World; tiles: Record<string, Tile> };
  width: number;
  height: number;
}

/** The thumbnail of a world as the server gives it, in the page's theme. */
export function WorldPicture({ of, ...size }: Props) {
  const terrain = useMemo(() => buildTerrain(of.world, of.tiles), [of]);
  return <Thumbnail terrain={terrain} palette={palette.value} {...size} />;
}
