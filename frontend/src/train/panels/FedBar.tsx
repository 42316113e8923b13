/** In place of the transport, for a run that learned elsewhere: how its script is doing. */
import { computed } from "@preact/signals";
import { Button } from "../../shell/parts";
import { sentence } from "../../text/words";
import { isOneTable, isSilent } from "../state/fed";
import { failure, frame, link, status } from "../state/live";
import { reset } from "../state/transport";
import { Counter, Watch } from "./Transport";

const news = computed((): [title: string, more?: string] => {
  if (isOneTable.value) return ["Your table, graded"];
  if (link.value === "gone") return ["This run is gone"];
  if (link.value !== "open") return ["Your script"];
  if (isSilent.value) return ["Your script has gone silent", "This goes on if it sends more."];
  if (status.value === "finished") return ["Your script has finished"];
  if (status.value === "failed") return ["Your script failed", sentence(failure.value ?? "")];
  if (status.value === "stopped") return ["Your script was stopped"];
  return [frame.value?.steps ? "Live from your script" : "Waiting for your script's first table"];
});

function News() {
  const [title, more] = news.value;
  return (
    <p class={status.value === "running" ? "fed-news live" : "fed-news"} role="status">
      <strong>{title}</strong> <span>{more}</span>
    </p>
  );
}

export function FedBar() {
  return (
    <div class="transport fed-bar">
      <News />
      <div class="actions">
        <Watch />
        <Button icon="close" title="Back to training here (R)" onClick={reset}>
          Close
        </Button>
      </div>
      {!isOneTable.value && <Counter />}
    </div>
  );
}
