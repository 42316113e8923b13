import { useMemo } from "preact/hooks";
import type { World } from "../api/types";
import { currentView } from "../shell/navigation";
import { run } from "../train/state/live";
import { algorithm, requestOf, setup, standing } from "../train/state/setup";
import { LinkTo, ShareDialog } from "./parts";

const TOO_LARGE =
  "This world, or its data, is too large for a link. Send its file instead, and say which algorithm and seed you used.";

function Contents({ world }: { world: World }) {
  const contents = useMemo(
    () => ({ ...requestOf(standing.value), world, view: currentView.value }),
    [world],
  );
  return (
    <LinkTo contents={contents} tooLarge={TOO_LARGE}>
      <p>
        The link itself holds this world, {algorithm.value?.name} with its settings, and seed{" "}
        {setup.value.seed}. Nothing is stored anywhere.
      </p>
      {Boolean(run.value?.spec.events?.length) && (
        <p class="about">
          It starts afresh from the settings as they stand. To share the changes and moves that you
          made along the way, export the run.
        </p>
      )}
    </LinkTo>
  );
}

export function ShareButton({ world }: { world: World }) {
  return (
    <ShareDialog>
      <Contents world={world} />
    </ShareDialog>
  );
}
