/** Whose a key is: the page's, the focused control's, or the browser's and the screen reader's. */

export const isWithin = ({ target }: Event, selector: string) =>
  target instanceof Element && target.closest(selector) !== null;

/** A button that was only clicked keeps the focus, but nobody then means Space to press it again. */
let isFocusByPointer = false;

export function notePointerAndTab() {
  addEventListener("pointerdown", () => (isFocusByPointer = true), { capture: true });
  addEventListener("keydown", ({ key }) => (isFocusByPointer &&= key !== "Tab"), { capture: true });
}

const TYPING = "dialog, textarea, input:not([type=checkbox], [type=radio], [type=range])";

export const isTyping = (event: Event) => isWithin(event, TYPING);

/** Whether the focused control has its own use for the key. One that was only clicked has few. */
export function isControlsKey(event: KeyboardEvent): boolean {
  if (isWithin(event, `${TYPING}, select`)) return true;
  if (event.key === " ")
    return isWithin(event, `[type=checkbox]${isFocusByPointer ? "" : ", button, summary"}`);
  const isMove = /^(Arrow|Page|Home|End)/.test(event.key);
  return isMove && !isFocusByPointer && isWithin(event, "[type=radio], [type=range]");
}

/** Control with Alt is VoiceOver's, but also how AltGr reports, which some need for brackets. */
export const isChord = ({ key, ctrlKey, altKey, metaKey }: KeyboardEvent) =>
  metaKey || (altKey ? key !== "[" && key !== "]" : ctrlKey);
