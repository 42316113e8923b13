/** Train's run, for a projector. */
import { useLayoutEffect } from "preact/hooks";
import { isStudent, isTeacher } from "../api/session";
import { Owner } from "../classroom/Owner";
import { IconButton } from "../controls/Icon";
import { Action, PlayButtons, SpeedSlider } from "../controls/playing";
import { KeyHelp } from "../shell/KeyHelp";
import { Button } from "../shell/parts";
import { Notice } from "../train/panels/Notice";
import { hasEnded, isOnlyShown, isReadOnly, isRunning, run } from "../train/state/live";
import { stepWord } from "../train/state/setup";
import { reset, setSpeedNotch, speed, speedNotch, togglePlay } from "../train/state/transport";
import { broadcast, followers, stageError } from "./broadcast";
import { Invite } from "./Invite";
import {
  isBlank,
  leave,
  listenForKeys,
  listenForRunKeys,
  nextCurve,
  nextLayer,
  PRESENT_KEYS,
  toggleFullScreen,
  toggleInvite,
} from "./keys";
import { CaptionScreen, Screen } from "./Screen";
import { caption } from "./study";

function Playing() {
  const ended = hasEnded.value;
  const playing = isRunning.value && !ended;
  return (
    <>
      <PlayButtons playing={playing} ended={ended} onReset={reset} onToggle={togglePlay} />
      <SpeedSlider
        unit={stepWord.value}
        speed={speed.value}
        notch={speedNotch.value}
        onSlide={setSpeedNotch}
      />
    </>
  );
}

function InviteButton() {
  const audience = followers.value ? `${followers.value} following` : "Invite";
  return (
    <Button
      icon={stageError.value ? "warning" : "code"}
      title="Let the class follow (Q)"
      aria-haspopup="dialog"
      onClick={toggleInvite}
    >
      {stageError.value ? "Not sent" : audience}
    </Button>
  );
}

/** Presenting a student's run shares it, which the teacher should know. */
function Borrowed() {
  if (!isTeacher.value || !isReadOnly.value || !run.value) return null;
  return (
    <p class="screen-borrowed" role="status">
      This run is by{" "}
      <b>
        <Owner id={run.value.owner} />
      </b>
      . The class can see it and copy it until you present another.
    </p>
  );
}

function unblank() {
  isBlank.value = false;
}

function Bar() {
  const words = caption.value;
  return (
    <>
      {words?.previous && <Action label="Back" hint="Back (Page Up)" onClick={words.previous} />}
      {words?.next && <Action label="Next" hint="Go on (Page Down)" onClick={words.next} />}
      <span class="screen-gap" />
      {!isStudent.value && <InviteButton />}
      {!isStudent.value && <Invite />}
      <KeyHelp keys={PRESENT_KEYS} />
      <IconButton icon="fit" label="Full screen" onClick={toggleFullScreen} />
      <IconButton icon="close" label="Leave Present" onClick={leave} />
      {isBlank.value && (
        <button type="button" class="screen-blank" aria-label="Show the screen" onClick={unblank} />
      )}
    </>
  );
}

export function PresentView() {
  useLayoutEffect(listenForKeys, []);
  useLayoutEffect(broadcast, []);
  const words = caption.value;
  useLayoutEffect(() => (words?.Scenery ? undefined : listenForRunKeys()), [words?.Scenery]);
  if (words?.Scenery) {
    return (
      <CaptionScreen caption={words} scenery={<words.Scenery />}>
        <Bar />
      </CaptionScreen>
    );
  }
  return (
    <Screen caption={words} notice={<Notice />}>
      {!isOnlyShown.value && <Playing />}
      <Action label="Layer" hint="Next layer (L)" onClick={nextLayer} />
      <Action label="Curve" hint="Next curve, or none (G)" onClick={nextCurve} />
      <Borrowed />
      <Bar />
    </Screen>
  );
}
