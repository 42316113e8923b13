/** In place of the transport, for a run that is somebody else's. */
import { isTeacher } from "../api/session";
import { Button } from "../shell/parts";
import { Counter, Watch } from "../train/panels/Transport";
import { command, hasEnded, isFed, link, run } from "../train/state/live";
import { openRun, waitingRun } from "../train/state/opening";
import { fork } from "../train/state/time";
import { inTurn, reset } from "../train/state/transport";
import { Owner } from "./Owner";

const stop = () => inTurn(() => command({ type: "stop" }));

export function GuestBar() {
  const own = waitingRun.value;
  return (
    <div class="transport fed-bar guest-bar">
      <p class="fed-news" role="status">
        <strong>{run.value && <Owner id={run.value.owner} />}</strong>{" "}
        <span>Their run, read-only</span>
      </p>
      <div class="actions">
        {!isFed.value && (
          <Button
            primary
            icon="fork"
            title="Go on from here in a run of your own"
            disabled={link.value === "gone"}
            onClick={fork}
          >
            Take a copy
          </Button>
        )}
        {isTeacher.value && !hasEnded.value && (
          <Button icon="stop" onClick={stop}>
            Stop it
          </Button>
        )}
        <Watch />
        {own ? (
          <Button onClick={() => openRun(own)}>Back to my run</Button>
        ) : (
          <Button icon="close" title="Back to training here (R)" onClick={reset}>
            Close
          </Button>
        )}
      </div>
      <Counter />
    </div>
  );
}
