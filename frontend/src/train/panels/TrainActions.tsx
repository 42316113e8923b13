import { ExportMenu } from "../../files/ExportMenu";
import { ShareButton } from "../../share/ShareButton";
import { world } from "../state/setup";

export function TrainActions() {
  if (!world.value) return null;
  return (
    <div class="header-actions">
      <ExportMenu world={world.value} scene={null} />
      <ShareButton world={world.value} />
    </div>
  );
}
