import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

export interface Box {
  width: number;
  height: number;
  /** Device pixels to each CSS pixel. */
  ratio: number;
}

/** An element's size, for the canvases that fill it; null while it has none. */
export function useBox(element: RefObject<HTMLElement | null>): ReadonlySignal<Box | null> {
  const box = useSignal<Box | null>(null);
  useLayoutEffect(() => {
    const target = element.current as HTMLElement;
    function measure() {
      const { clientWidth: width, clientHeight: height } = target;
      box.value = width && height ? { width, height, ratio: devicePixelRatio } : null;
    }
    const observer = new ResizeObserver(measure);
    observer.observe(target);
    // Zooming the page changes the ratio, perhaps without changing the size.
    addEventListener("resize", measure);
    return () => {
      observer.disconnect();
      removeEventListener("resize", measure);
    };
  }, []);
  return box;
}
