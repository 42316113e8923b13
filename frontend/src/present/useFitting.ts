import { useLayoutEffect, useRef } from "preact/hooks";

const SMALLEST = 0.6;
const SHRINK = 0.96;

/** Shrinks an element's type until its `content` fits, since a clicker cannot scroll. */
export function useFitting(content: unknown) {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const box = element.current as HTMLElement;
    function fit() {
      for (let size = 1; size >= SMALLEST; size *= SHRINK) {
        box.style.fontSize = `${size}em`;
        if (box.scrollHeight <= box.clientHeight) return;
      }
    }
    // Parts of it, such as a matrix, may arrive later.
    const changes = new MutationObserver(fit);
    changes.observe(box, { childList: true, subtree: true });
    const resizes = new ResizeObserver(fit);
    resizes.observe(box.parentElement as HTMLElement);
    fit();
    return () => {
      changes.disconnect();
      resizes.disconnect();
    };
  }, [content]);
  return element;
}
