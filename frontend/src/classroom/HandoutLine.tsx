/** Beside a world: the teacher's way to hand it out, and a student's way back to the hand-out. */
import { isTeacher } from "../api/session";
import type { World } from "../api/types";
import { Button } from "../shell/parts";
import { handOut, handout, openHandout, titleOf } from "./handout";

export function HandoutLine({ world }: { world: World }) {
  if (isTeacher.value) {
    return (
      <Button icon="people" onClick={() => handOut(world)}>
        Hand out to the class
      </Button>
    );
  }
  return (
    handout.value && (
      <p class="about handed-out">
        Handed out:{" "}
        <button type="button" class="link" dir="auto" onClick={openHandout}>
          {titleOf(handout.value)}
        </button>
      </p>
    )
  );
}
