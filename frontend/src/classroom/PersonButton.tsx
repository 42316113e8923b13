/** In the header: who you are, your token for scripts, and signing out. */
import { useState } from "preact/hooks";
import { isStudent, newScriptToken, rename, session, signOut } from "../api/session";
import { Dialog } from "../controls/Dialog";
import { askName } from "../library/naming";
import { LinkBox } from "../share/parts";
import { Button, Trouble } from "../shell/parts";
import { useTask } from "../shell/useTask";
import { Confirmed } from "./Confirmed";

const LONGEST_NAME = 40;

export function askOwnName() {
  const name = session.value?.name ?? "";
  const help = "Your teacher sees it beside your board.";
  askName({ title: "Your name", name, help, longest: LONGEST_NAME, accept: rename });
}

function ScriptToken() {
  const [token, setToken] = useState<string>();
  const { busy, error, run } = useTask();
  const make = () => run(async () => setToken((await newScriptToken()).token));
  if (token) {
    const address = new URL(".", document.baseURI).href.replace(/\/$/, "");
    const help = `It is shown only this once. Keep it to yourself, and use it as gridlab.Client("${address}", token=…).`;
    return <LinkBox link={token} label="Token" help={help} />;
  }
  return (
    <>
      <div class="sheet-row">
        <p class="about">A script with your token acts as you. A new token replaces the last.</p>
        <Button aria-busy={busy.value} onClick={make}>
          Make a token
        </Button>
      </div>
      <Trouble error={error.value} />
    </>
  );
}

export function PersonButton() {
  const [open, setOpen] = useState(false);
  const name = session.value?.name ?? "";
  const warning = isStudent.value
    ? "You cannot come back to your worlds and runs: the invite makes a new student."
    : "You will need a teacher link to come back.";
  return (
    <div class="header-actions person">
      <Button icon="person" aria-haspopup="dialog" title={name} onClick={() => setOpen(true)}>
        <bdi>{name}</bdi>
      </Button>
      <Dialog title="You" open={open} onClose={() => setOpen(false)}>
        <div class="sheet">
          {isStudent.value && (
            <div class="sheet-row">
              <p>
                Your teacher sees you as <strong dir="auto">{name}</strong>.
              </p>
              <Button icon="edit" onClick={askOwnName}>
                Change
              </Button>
            </div>
          )}
          <h3>Scripts</h3>
          <ScriptToken />
          <Confirmed label="Sign out" warning={warning} act={signOut} />
        </div>
      </Dialog>
    </div>
  );
}
