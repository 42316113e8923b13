/** The link and QR code by which a class follows. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { inClass } from "../api/session";
import { getStageLink, type StageLink } from "../api/stage";
import { Dialog } from "../controls/Dialog";
import { LinkBox } from "../share/parts";
import { Trouble, Waiting } from "../shell/parts";
import { useTask } from "../shell/useTask";
import { followers, stageError } from "./broadcast";
import { isInviting } from "./keys";

function Code() {
  const link = useSignal<StageLink | null>(null);
  const { error, run } = useTask();
  async function fetchLink() {
    link.value = await getStageLink();
  }
  useEffect(() => void run(fetchLink), []);
  if (error.value) return <Trouble error={error.value} />;
  if (!link.value) return <Waiting>Making the link…</Waiting>;
  const { url, qr } = link.value;
  return (
    <div class="follow-code">
      <img src={`data:image/svg+xml,${encodeURIComponent(qr)}`} alt="QR code of the link" />
      <div class="sheet">
        <p>Scan this to follow the screen, and to take a copy of your own.</p>
        <p role="status">
          <b>{followers.value}</b> following
        </p>
        <LinkBox link={url} help="Whoever opens it joins the class." />
      </div>
    </div>
  );
}

function HowToShare() {
  const here = new URL("#follow", document.baseURI).href;
  return (
    <div class="sheet follow-how">
      <p>Only this computer can reach the server. To let phones in, start it again with:</p>
      <pre>gridlab serve --host 0.0.0.0</pre>
      <p>Open the teacher's link that it prints, and come back here for the QR code.</p>
      <LinkBox link={here} help="Meanwhile, another window on this computer can follow." />
    </div>
  );
}

function close() {
  isInviting.value = false;
}

export function Invite() {
  return (
    <Dialog title="Follow along" open={isInviting.value} onClose={close}>
      <Trouble error={stageError.value} />
      {inClass.value ? <Code /> : <HowToShare />}
    </Dialog>
  );
}
