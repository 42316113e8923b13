import { ExportMenu } from "../../files/ExportMenu";
import { ShareButton } from "../../share/ShareButton";
import { runId } from "../state/live";
import { scene } from "../state/scene";
import { isPlanner, world } from "../state/setup";

function Export() {
  const run = runId.value ? { id: runId.value, hasEpisodes: !isPlanner.value } : null;
  return world.value && <ExportMenu world={world.value} scene={scene.value} run={run} />;
}

export function TrainActions() {
  return (
    <div class="header-actions">
      <Export />
      {world.value && <ShareButton world={world.value} />}
    </div>
  );
}
