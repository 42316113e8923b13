/** The links that let people in, with their QR codes. */
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { type Invite, newLink } from "../api/classroom";
import { LinkBox } from "../share/parts";
import { Button, Trouble, Waiting } from "../shell/parts";
import { useTask } from "../shell/useTask";
import { Confirmed } from "./Confirmed";

const KINDS = {
  invite: {
    label: "Invite link",
    help: "Each browser that opens it becomes a new student.",
    warning: "Every earlier invite stops working. Students who have joined stay.",
  },
  "teacher-link": {
    label: "Teacher link",
    help: "For your other devices. Keep it off the projector: whoever opens it is the teacher.",
    warning: "Every earlier teacher link stops working, and your other devices are signed out.",
  },
};

type Kind = keyof typeof KINDS;

/** The server keeps only hashes, so it can make links but never show one again. */
const links = signal<Partial<Record<Kind, Invite>>>({});

async function make(kind: Kind, replace = false) {
  const made = await newLink(kind, replace);
  links.value = { ...links.value, [kind]: made };
}

export function LinkSheet({ kind }: { kind: Kind }) {
  const { error, run } = useTask();
  const [link, { label, help, warning }] = [links.value[kind], KINDS[kind]];
  useEffect(() => void (link || run(() => make(kind))), [kind]);
  if (!link) return error.value ? <Trouble error={error.value} /> : <Waiting>Making it…</Waiting>;
  return (
    <div class="sheet link-sheet">
      <img
        src={`data:image/svg+xml,${encodeURIComponent(link.qr)}`}
        alt={`${label}, as a QR code`}
      />
      <LinkBox key={link.url} link={link.url} label={label} help={help} />
      <Confirmed label="Replace the link" warning={warning} act={() => make(kind, true)} />
    </div>
  );
}

/** The Class view is often on the projector, where one stray click must not give the class this. */
export function TeacherLink() {
  const [isShown, setShown] = useState(false);
  if (isShown) return <LinkSheet kind="teacher-link" />;
  return (
    <div class="sheet">
      <p>{KINDS["teacher-link"].help}</p>
      <div class="sheet-actions">
        <Button primary onClick={() => setShown(true)}>
          Show it
        </Button>
      </div>
    </div>
  );
}
