import { computed } from "@preact/signals";
import { Thumbnail } from "../../board/Thumbnail";
import { swatchOf } from "../../board/terrain";
import { palette } from "../../shell/theme";
import { describePiece } from "../../text/words";
import { hasTwoPolicies, isStochastic } from "../state/arrows";
import { keepsBelief } from "../state/belief";
import { scene, shownHeld } from "../state/scene";
import { terrain } from "../state/setup";
import { isEstimated, remembers } from "../state/sight";
import { layer } from "../state/view";
import { ArrowChoice } from "./ArrowChoice";

const MOST_ENTRIES = 16;

const hasTrail = computed(() => Boolean(scene.value?.agent));
const hasTree = computed(() => Boolean(scene.value?.tree));

/** What the colours mean and what each tile does. Walls and starts explain themselves. */
export function TileKey() {
  const pieces = terrain.value?.pieces ?? [];
  const held = shownHeld.value;
  const entries = pieces
    .filter((piece) => piece.kind !== "wall" && piece.kind !== "start" && describePiece(piece))
    .slice(0, MOST_ENTRIES);
  return (
    <section class="panel">
      <h2>On this board</h2>
      <p class="about">
        {layer.value.help}.{hasTrail.value && " Yellow dots are its latest steps."}
      </p>
      {hasTree.value && (
        <p class="about">
          Violet lines are the tree of its last search, thicker where more simulations went. Where
          there is room, a tag gives a first move's value and visits.
        </p>
      )}
      {remembers.value && (
        <p class="about">
          It has memory, so a cell only pictures its latest 8 visits there, and its own cell the
          present one.
        </p>
      )}
      {keepsBelief.value && isEstimated.value && layer.value.id === "value" && (
        <p class="about">
          Its values are those of full sight. Its arrows are what it has done in each cell, by its
          own account.
        </p>
      )}
      {isEstimated.value && (
        <p class="about">Its moves depend on its past, so there is no greedy path.</p>
      )}
      {hasTwoPolicies.value && !isStochastic.value && <ArrowChoice />}
      <ul class="tile-key">
        {entries.map((piece) => (
          <li key={piece.symbol}>
            <Thumbnail
              terrain={swatchOf(piece)}
              palette={palette.value}
              width={24}
              height={24}
              held={held}
            />
            {describePiece(piece, held)}
          </li>
        ))}
        {pieces.some(({ bit }) => bit) && (
          <li class="legend-rings">The path, with other keys in hand</li>
        )}
      </ul>
    </section>
  );
}
