/** What a student is offered, among the page's messages: the hand-out, giving a name, their run on stage. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { isStudent, session } from "../api/session";
import { getOwnOnStage } from "../api/stage";
import { IconButton } from "../controls/Icon";
import { currentView } from "../shell/navigation";
import { stored } from "../shell/stored";
import { answeredHandout, followHandout, handout, openHandout, titleOf } from "./handout";
import { askOwnName } from "./PersonButton";
import { poll } from "./polling";

const STAGE_POLL_MS = 4000;

/** The student who last waved the question away. */
const unnamedByChoice = stored<string | null>("unnamed", null);

interface Props {
  label: string;
  children: ComponentChildren;
  onTake(): void;
  onDismiss(): void;
}

function Offer({ label, children, onTake, onDismiss }: Props) {
  return (
    <div class="toast class-offer">
      <p>{children}</p>
      <button type="button" class="button" onClick={onTake}>
        {label}
      </button>
      <IconButton icon="close" label="Dismiss" onClick={onDismiss} />
    </div>
  );
}

/** Tells a student that the class can see a run of theirs. */
function OnStage() {
  const staged = useSignal<string | null>(null);
  const heeded = useSignal<string | null>(null);
  async function ask() {
    const found = await getOwnOnStage().catch(() => null);
    if (found) staged.value = found.run;
  }
  useEffect(() => poll(ask, STAGE_POLL_MS), []);
  if (!staged.value || staged.value === heeded.value) return null;
  function heed() {
    heeded.value = staged.value;
  }
  return (
    <Offer label="OK" onTake={heed} onDismiss={heed}>
      Your teacher has presented your run. The class can see it and copy it.
    </Offer>
  );
}

export function Offers() {
  useEffect(followHandout, []);
  const [given, me] = [handout.value, session.value];
  if (!isStudent.value || !me) return null;
  const asksName = /^Student \d+$/.test(me.name) && unnamedByChoice.value !== me.id;
  return (
    <>
      <OnStage />
      {asksName && currentView.value === "train" && (
        <Offer
          label="Give your name"
          onTake={askOwnName}
          onDismiss={() => {
            unnamedByChoice.value = me.id;
          }}
        >
          Your teacher sees you as {me.name}.
        </Offer>
      )}
      {given && given.id !== answeredHandout.value && (
        <Offer
          label="Open it"
          onTake={openHandout}
          onDismiss={() => {
            answeredHandout.value = given.id;
          }}
        >
          Your teacher has handed out <strong dir="auto">{titleOf(given)}</strong>.
        </Offer>
      )}
    </>
  );
}
