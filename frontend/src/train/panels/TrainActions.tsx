import { isStudent } from "../../api/session";
import { ExportMenu } from "../../files/ExportMenu";
import { ShareButton } from "../../share/ShareButton";
import { show } from "../../shell/navigation";
import { Button } from "../../shell/parts";
import { sentence } from "../../text/words";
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

export function ScreenButton() {
  const [view, title] = isStudent.value
    ? (["follow", "Follow the teacher's screen"] as const)
    : (["present", "Present, on a projector (V)"] as const);
  return (
    <Button icon="screen" class="button with-icon named" title={title} onClick={() => show(view)}>
      {sentence(view)}
    </Button>
  );
}

export function TrainActions() {
  return (
    <div class="header-actions">
      <ScreenButton />
      <Export />
      {standing.value.world && !isFed.value && <ShareButton world={standing.value.world} />}
    </div>
  );
}
