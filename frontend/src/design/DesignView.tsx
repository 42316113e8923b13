import type { JSX } from "preact";

export function DesignView(): JSX.Element {
  return <main class="design" />;
}
