/** What a student is offered, among the page's messages: the hand-out, and giving a name. */
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { isStudent, session } from "../api/session";
import { IconButton } from "../controls/Icon";
import { currentView } from "../shell/navigation";
import { stored } from "../shell/stored";
import { answeredHandout, followHandout, handout, openHandout, titleOf } from "./handout";
import { askOwnName } from "./PersonButton";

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

export function Offers() {
  useEffect(followHandout, []);
  const [given, me] = [handout.value, session.value];
  if (!isStudent.value || !me) return null;
  const asksName = /^Student \d+$/.test(me.name) && unnamedByChoice.value !== me.id;
  return (
    <>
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
