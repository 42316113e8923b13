/** Keeps the focus from falling to the top of the page when its element is removed or disabled. */

/** What last had the focus, with all that lay around it, innermost first. */
let owner: { element: HTMLElement; around: HTMLElement[] } | null = null;
/** Holds the focus meanwhile. It is never a control, which a repeated key would press. */
let standIn: HTMLElement | null = null;

const isUsable = (element: Element) => element.checkVisibility() && !element.matches(":disabled");
const nameOf = (element: Element) => element.ariaLabel ?? element.textContent;

/** The same control drawn anew. A board or a region is the same under any name. */
function twinOf(element: HTMLElement, within: HTMLElement) {
  const isRegion = element.getAttribute("tabindex") === "0";
  return [...within.querySelectorAll<HTMLElement>(element.localName)].find(
    (each) =>
      each.className === element.className &&
      (isRegion || (nameOf(each) && nameOf(each) === nameOf(element))) &&
      isUsable(each),
  );
}

function hold(element: HTMLElement | null) {
  standIn = element;
  if (element && !element.hasAttribute("tabindex")) {
    element.tabIndex = -1;
    // Left focusable, it would take the focus from clicks on its text.
    element.addEventListener("blur", () => element.removeAttribute("tabindex"), { once: true });
  }
  element?.focus({ preventScroll: true });
}

export const focusView = () => hold(document.querySelector("main"));

function restore() {
  if (!owner) return;
  const { element, around } = owner;
  const active = document.activeElement;
  const isAdrift = active === document.body || (active === element && element.matches(":disabled"));
  if (!isAdrift && active !== standIn) return;
  if (isAdrift && isUsable(standIn ?? element)) {
    owner = standIn = null; // it was left on purpose
    return;
  }
  const within = around.find(isUsable);
  const heir = isUsable(element) ? element : within && twinOf(element, within);
  if (heir) heir.focus({ preventScroll: true });
  else if (isAdrift) hold(within ?? document.querySelector("main"));
}

let frame = 0;

/** Dialogs and views get their own chance first to say where the focus goes. */
function restoreSoon() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(restore);
}

export function keepFocus(root: HTMLElement) {
  addEventListener("focusin", ({ target: element }) => {
    if (element === standIn || !(element instanceof HTMLElement)) return;
    const around: HTMLElement[] = [];
    for (let at = element.parentElement; at && at !== root; at = at.parentElement) around.push(at);
    [owner, standIn] = [{ element, around }, null];
  });
  addEventListener("focusout", restoreSoon);
  const changes = { subtree: true, childList: true, attributeFilter: ["disabled"] };
  new MutationObserver(restoreSoon).observe(root, changes);
}
