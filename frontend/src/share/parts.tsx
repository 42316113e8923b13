/** What every Share dialog is made of. */
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { exportWorld } from "../api/files";
import type { World } from "../api/types";
import { Dialog } from "../controls/Dialog";
import { download, fileStem } from "../files/download";
import { Button, Trouble, Waiting } from "../shell/parts";
import { useTask } from "../shell/useTask";
import { count } from "../text/numbers";
import { packPayload } from "./link";

/** Some chat and mail programs cut a longer link. */
const SAFE_LENGTH = 2000;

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

export function LinkBox({
  link,
  label = "Link",
  help,
}: {
  link: string;
  label?: string;
  help?: string;
}) {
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
          aria-label={label}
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
        {help}
      </p>
    </>
  );
}

interface LinkProps {
  /** All that the link holds. It is packed anew whenever this is another object. */
  contents: { world: World };
  tooLarge: string;
  children: ComponentChildren;
}

export function LinkTo({ contents, tooLarge, children }: LinkProps) {
  const [payload, setPayload] = useState<string | null>();
  useEffect(() => void packPayload(contents).then(setPayload), [contents]);
  if (payload === undefined) return <Waiting>Making the link…</Waiting>;
  if (payload === null) return <FileOffer world={contents.world} why={tooLarge} />;
  const link = `${location.origin}${location.pathname}#share=${payload}`;
  const long = `Some chat programs cut a link of ${count(link.length)} characters. The file is safer.`;
  return (
    <>
      {children}
      <LinkBox
        link={link}
        help="If this address is out of their reach, they can paste the link onto any Gridlab page."
      />
      {link.length > SAFE_LENGTH && <FileOffer world={contents.world} why={long} />}
    </>
  );
}

export function ShareDialog({ children }: { children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="link" aria-haspopup="dialog" title="Share" onClick={() => setOpen(true)}>
        Share
      </Button>
      <Dialog title="Share" open={open} onClose={() => setOpen(false)}>
        <div class="sheet">{children}</div>
      </Dialog>
    </>
  );
}
