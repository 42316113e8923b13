import { useEffect, useRef } from "preact/hooks";
import { OffersSlot } from "../classroom/slots";
import { Icon, IconButton } from "../controls/Icon";
import { complain, dismiss, type Toast, toasts } from "./toasts";

const READ_MS = 4000;
const UNDO_MS = 15_000;

function Message({ id, text, isTrouble, undo }: Toast) {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isTrouble) return;
    // What had the focus has just been deleted.
    if (undo) element.current?.querySelector("button")?.focus();
    const expire = () => element.current?.matches(":hover, :focus-within") || dismiss(id);
    const timer = setInterval(expire, undo ? UNDO_MS : READ_MS);
    return () => clearInterval(timer);
  }, []);
  const takeBack = () =>
    undo?.().then(
      () => dismiss(id),
      (error) => complain("That could not be undone.", error),
    );
  return (
    <div ref={element} class={isTrouble ? "toast trouble" : "toast"}>
      {isTrouble && <Icon name="warning" />}
      <p>{text}</p>
      {undo && (
        <button type="button" class="button" onClick={takeBack}>
          Undo
        </button>
      )}
      <IconButton icon="close" label="Dismiss" onClick={() => dismiss(id)} />
    </div>
  );
}

export function ToastStack() {
  return (
    <section class="toasts" aria-label="Messages" aria-live="polite">
      <OffersSlot />
      {toasts.value.map((toast) => (
        <Message key={toast.id} {...toast} />
      ))}
    </section>
  );
}
