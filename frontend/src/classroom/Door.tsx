/** In place of the page, for somebody whom a shared server does not let in. */
import type { Bar } from "../api/session";
import { payloadIn } from "../share/link";
import { Blank } from "../shell/parts";
import { sentence } from "../text/words";

const WORDS: Record<Bar["why"], [title: string, text: string]> = {
  "no-link": [
    "You need a link to come in",
    "Open the invite link from your teacher, or scan its QR code. If this is your server, it printed your own link when it started.",
  ],
  "old-link": [
    "This link no longer works",
    "It has been replaced, or was cut short on its way. Ask your teacher for the present one.",
  ],
  refused: ["You could not be let in", "Open the link again in a moment."],
  full: ["The class is full", "Once your teacher has made room, open the link again."],
  removed: [
    "You are no longer in this class",
    "Your teacher removed you, or you signed out in another tab. To join again, open the invite link.",
  ],
  replaced: [
    "You have been signed out",
    "The teacher link was replaced, or you signed out in another tab. Open the present teacher link.",
  ],
  "signed-out": ["You have signed out", "Open a link to come in again."],
};

const ONLY_A_WORLD = [
  "This link holds a world, but does not let you in",
  "Open the class's invite link first, and then this one again. Or paste it onto any other Gridlab page.",
] as const;

export function Door({ why, detail }: Bar) {
  const isShareLink = why === "no-link" && payloadIn(location.hash) !== null;
  const [title, text] = isShareLink ? ONLY_A_WORLD : WORDS[why];
  return (
    <main class="shut-out">
      <h1 class="unseen">Gridlab</h1>
      <Blank title={title} text={text}>
        {why === "refused" && detail && <small>{sentence(detail)}</small>}
      </Blank>
    </main>
  );
}
