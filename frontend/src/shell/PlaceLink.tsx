import type { ComponentChildren } from "preact";
import { go, place } from "./navigation";
import { fragmentOf, type Place } from "./place";

interface Props {
  to: Partial<Place>;
  current?: boolean;
  children: ComponentChildren;
}

/** A true link, so that it can also be opened in a new tab. */
export function PlaceLink({ to, current, children }: Props) {
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  }
  const href = fragmentOf({ ...place.value, ...to }) || "#";
  return (
    <a href={href} aria-current={current ? "page" : undefined} onClick={follow}>
      {children}
    </a>
  );
}
