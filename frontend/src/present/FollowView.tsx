/** The teacher's screen, read-only. */
import { useLayoutEffect } from "preact/hooks";
import { Banner, COMPILING, LOADING_TORCH, type Message, trouble, wait } from "../shell/Banner";
import { Blank, Button, Waiting } from "../shell/parts";
import { complain } from "../shell/toasts";
import { useTask } from "../shell/useTask";
import { sentence } from "../text/words";
import { failure, isFed, link, loading, refusal, runId, status } from "../train/state/live";
import { follow, lastCopy, leaveFor, news, stageLink, stopFollowing, takeCopy } from "./following";
import { LargeFigure } from "./LargeFigure";
import { CaptionScreen, Screen } from "./Screen";

const RECONNECTING = wait("Reconnecting.", "The connection to the teacher's screen dropped.");

function pressingMessage(): Message | null {
  if (stageLink.value === "reconnecting" || link.value === "reconnecting") return RECONNECTING;
  if (refusal.value) return wait("Trying again.", sentence(refusal.value));
  if (link.value === "gone") return trouble("That run was deleted.", "The next will appear here.");
  if (status.value === "failed" && !isFed.value)
    return trouble("The run failed.", sentence(failure.value ?? ""));
  if (loading.value) return loading.value === "torch" ? LOADING_TORCH : COMPILING;
  return null;
}

const Notice = () => <Banner message={pressingMessage()} />;

function LastCopy() {
  const run = lastCopy.value;
  return run ? <Button onClick={() => leaveFor(run)}>My last copy</Button> : null;
}

function CopyButton() {
  const { busy, run } = useTask();
  const copy = () => run(() => takeCopy().catch((error) => complain("No copy was made.", error)));
  return (
    <Button primary icon="fork" disabled={busy.value} onClick={copy}>
      {busy.value ? "Copying…" : "Take my own copy"}
    </Button>
  );
}

function Empty({ title, text }: Pick<Message, "title" | "text">) {
  return (
    <main class="follow-empty">
      <h1 class="unseen">Gridlab</h1>
      <Blank title={title} text={text}>
        <LastCopy />
        <Button onClick={stopFollowing}>Explore on my own</Button>
      </Blank>
    </main>
  );
}

function State() {
  const isLive = news.value?.live && stageLink.value === "open";
  const away =
    stageLink.value === "open"
      ? "The teacher has left Present. This was shown last."
      : "Reconnecting…";
  return (
    <p class={isLive ? "follow-state live" : "follow-state"} role="status">
      {isLive ? "Following the teacher" : away}
    </p>
  );
}

export function FollowView() {
  useLayoutEffect(follow, []);
  const showing = news.value?.showing;
  if (!showing && stageLink.value === "reconnecting") return <Empty {...RECONNECTING} />;
  if (news.value && !showing)
    return <Empty title="Nothing on stage yet" text="The teacher's screen will appear here." />;
  if (showing?.caption && !showing.run && !showing.setup) {
    return (
      <CaptionScreen
        caption={showing.caption}
        scenery={showing.figure && <LargeFigure figure={showing.figure} />}
      >
        <State />
        <LastCopy />
        <Button onClick={stopFollowing}>Leave</Button>
      </CaptionScreen>
    );
  }
  if (showing && !showing.run && !showing.setup)
    return <Empty title="The teacher is setting up" text="This world appears once it is run." />;
  if (showing?.run && !runId.value && link.value === "gone")
    return <Empty title="That run was deleted" text="The teacher's next will appear here." />;
  if (!showing || (showing.run && !runId.value && !refusal.value)) {
    return (
      <main class="follow-empty">
        <Waiting>Joining the teacher's screen…</Waiting>
      </main>
    );
  }
  return (
    <Screen caption={showing.caption ?? null} notice={<Notice />} isFollowed>
      <State />
      <CopyButton />
      <LastCopy />
      <Button onClick={stopFollowing}>Leave</Button>
    </Screen>
  );
}
