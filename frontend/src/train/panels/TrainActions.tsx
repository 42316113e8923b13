import { ExportMenu } from "../../files/ExportMenu";
import { ShareButton } from "../../share/ShareButton";
import { isOneTable } from "../state/fed";
import { isFed, runId } from "../state/live";
import { scene } from "../state/scene";
import { hasAgent, standing, world } from "../state/setup";

function Export() {
  const run = runId.value
    ? { id: runId.value, hasEpisodes: hasAgent.value && !isOneTable.value }
    : null;
  return world.value && <ExportMenu world={world.value} scene={scene.value} run={run} />;
}

export function TrainActions() {
  return (
    <div class="header-actions">
      <Export />
      {standing.value.world && !isFed.value && <ShareButton world={standing.value.world} />}
    </div>
  );
}
