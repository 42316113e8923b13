import { useEffect, useRef, useState } from "preact/hooks";
import { exportWorld } from "../api/files";
import type { World } from "../api/types";
import { Dialog } from "../controls/Dialog";
import { download, fileStem } from "../files/download";
import { currentView } from "../shell/navigation";
import { Button, Trouble, Waiting } from "../shell/parts";
import { useTask } from "../shell/useTask";
import { count } from "../text/numbers";
import { run } from "../train/state/live";
import { algorithm, requestOf, setup, standing } from "../train/state/setup";
import { packPayload } from "./link";

/** Some chat and mail programs cut a longer link. */
const SAFE_LENGTH = 2000;

async function linkTo(world: World): Promise<string | null> {
  const payload = await packPayload({
    ...requestOf(standing.value),
    world,
    view: currentView.value,
  });
  return payload && `${location.origin}${location.pathname}#share=${payload}`;
}

function FileOffer({ world, why }: { world: World; why: string }) {
  const { error, run } = useTask();
  const save = async () =>
    download(await exportWorld(world, "json"), `${fileStem(world.name)}.json`);
  return (
    <>
      <div class="sheet-row">
        <p class="about">{why}</p>
        <Button icon="export" onClick={() => run(save)}>
          Download the file
        </Button>
      </div>
      <Trouble error={error.value} />
    </>
  );
}

function LinkBox({ link }: { link: string }) {
  const box = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  function copy() {
    box.current?.select();
    // navigator.clipboard exists only over HTTPS and on localhost.
    setCopied(document.execCommand("copy"));
  }
  return (
    <>
      <div class="sheet-row">
        <input
          ref={box}
          type="text"
          class="text-box"
          aria-label="Link"
          readOnly
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button primary icon={copied ? "check" : "copy"} onClick={copy}>
          Copy
        </Button>
      </div>
      <p class="about" role="status">
        {copied === false && "The browser would not copy it. It is selected: press Ctrl+C. "}
        {copied && <strong>Copied. </strong>}
        If this address is out of their reach, they can paste the link onto any Gridlab page.
      </p>
    </>
  );
}

function Contents({ world }: { world: World }) {
  const [link, setLink] = useState<string | null>();
  useEffect(() => void linkTo(world).then(setLink), [world]);
  if (link === undefined) return <Waiting>Making the link…</Waiting>;
  if (link === null) {
    const why =
      "This world, or its data, is too large for a link. Send its file instead, and say which algorithm and seed you used.";
    return <FileOffer world={world} why={why} />;
  }
  const long = `Some chat programs cut a link of ${count(link.length)} characters. The file is safer.`;
  return (
    <>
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
      <LinkBox link={link} />
      {link.length > SAFE_LENGTH && <FileOffer world={world} why={long} />}
    </>
  );
}

export function ShareButton({ world }: { world: World }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="link" aria-haspopup="dialog" title="Share" onClick={() => setOpen(true)}>
        Share
      </Button>
      <Dialog title="Share" open={open} onClose={() => setOpen(false)}>
        <div class="sheet">
          <Contents world={world} />
        </div>
      </Dialog>
    </>
  );
}
