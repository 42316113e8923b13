/** The teacher's view: the hand-out, the links and the students, over the wall. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../api/refusal";
import { inClass, isTeacher, session } from "../api/session";
import { ScaleBar } from "../board/ScaleBar";
import { Dialog } from "../controls/Dialog";
import { IconButton, type IconName } from "../controls/Icon";
import { Radios } from "../controls/Radios";
import { chooseAWorld, WorldDialog } from "../controls/WorldPicker";
import { Banner, wait } from "../shell/Banner";
import { Blank, Button, Waiting } from "../shell/parts";
import { palette } from "../shell/theme";
import { count, counted } from "../text/numbers";
import { sentence } from "../text/words";
import { handOut, handout, openHandout, titleOf, withdraw } from "./handout";
import { LinkSheet, TeacherLink } from "./links";
import { Students } from "./Students";
import { anyWorld, followWall, type Shown, seats, sharedScale, wallError } from "./seats";
import { isSolved, Wall } from "./Wall";

const SCOPES = [
  { id: "given", label: "This world", title: "Each student's latest run on the handed-out world" },
  { id: "any", label: "Any world", title: "Each student's latest run" },
] as const;

function Opener({
  icon,
  title,
  children,
}: {
  icon: IconName;
  title: string;
  children: ComponentChildren;
}) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={icon} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {title}
      </Button>
      <Dialog title={title} open={open} onClose={() => setOpen(false)}>
        {children}
      </Dialog>
    </>
  );
}

function Handing() {
  const given = handout.value;
  return (
    <div class="handing">
      <Button primary={!given} aria-haspopup="dialog" onClick={chooseAWorld}>
        {given ? "Hand out another" : "Hand out a world"}
      </Button>
      <WorldDialog title="Hand out a world" onChoose={handOut} onChooseSaved={handOut} />
      {given && (
        <>
          <button
            type="button"
            class="link"
            dir="auto"
            title="Open it in Train"
            onClick={openHandout}
          >
            {titleOf(given)}
          </button>
          <IconButton icon="close" label="Take the world back" onClick={withdraw} />
          <Radios
            label="Runs on"
            look="small"
            radios={SCOPES}
            value={anyWorld.value ? "any" : "given"}
            onChange={(id) => {
              anyWorld.value = id === "any";
            }}
          />
        </>
      )}
    </div>
  );
}

function Tally() {
  const all = seats.value ?? [];
  const runs = all.flatMap(({ run }) => run ?? []);
  const copies = runs.filter((run) => run.copied_from).length;
  const optimal = runs.filter(isSolved);
  return (
    <p class="tally legend">
      {all.length > 0 && (
        <span>
          {count(runs.length - copies)} of {count(all.length)} begun, {count(optimal.length)}{" "}
          optimal
          {copies > 0 && `, ${count(copies)} on a copy`}
        </span>
      )}
      {sharedScale.value && <ScaleBar scale={sharedScale.value} palette={palette.value} />}
    </p>
  );
}

/** An empty room shows the invite, which stays up while the rest of the class scans it. */
function Room({ all }: { all: Shown[] }) {
  const [isInviting, setInviting] = useState(!all.length);
  useEffect(() => void (all.length || setInviting(true)), [all.length]);
  if (all.length && !isInviting) return <Wall seats={all} />;
  return (
    <section class="welcome">
      <div class="sheet-row">
        <h2 aria-live="polite">
          {all.length ? `${counted(all.length, "student")} so far` : "Nobody has joined yet"}
        </h2>
        {all.length > 0 && (
          <Button primary onClick={() => setInviting(false)}>
            Show the wall
          </Button>
        )}
      </div>
      <LinkSheet kind="invite" />
    </section>
  );
}

function Classroom() {
  useEffect(followWall, []);
  const error = wallError.value;
  return (
    <main class="classroom">
      <div class="class-bar">
        <Handing />
        <Tally />
        <div class="class-doors">
          <Opener icon="link" title="Invite">
            <LinkSheet kind="invite" />
          </Opener>
          <Opener icon="people" title="Students">
            <Students />
          </Opener>
          <Opener icon="person" title="Teacher link">
            <TeacherLink />
          </Opener>
        </div>
      </div>
      <div class="class-room">
        <Banner message={error ? wait("The wall is behind.", sentence(messageOf(error))) : null} />
        {seats.value ? <Room all={seats.value} /> : <Waiting>Opening the class…</Waiting>}
      </div>
    </main>
  );
}

export function ClassView() {
  if (!session.value) return <Waiting>Opening the class…</Waiting>;
  if (isTeacher.value) return <Classroom />;
  const text = inClass.value
    ? "It shows every student's board, so only the teacher can open it."
    : "It needs shared mode: start the server with gridlab serve --public-url.";
  return (
    <main>
      <Blank title="This is the teacher's view" text={text} />
    </main>
  );
}
