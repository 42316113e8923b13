import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { Button, Waiting } from "./parts";

/** A component whose code is fetched when it is first shown. A `quiet` one shows no spinner. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  { quiet = false } = {},
) {
  const loaded = signal<{ Component: ComponentType<Props> } | "failed" | null>(null);
  async function fetchCode() {
    loaded.value = await load().then(
      (Component) => ({ Component }),
      () => "failed" as const,
    );
  }
  return function Lazy(props: Props) {
    useEffect(() => void fetchCode(), []);
    const found = loaded.value;
    if (found && found !== "failed") return <found.Component {...props} />;
    if (quiet) return null;
    if (!found) return <Waiting>Opening…</Waiting>;
    // A browser remembers that an import failed, and an upgraded server has other files.
    return (
      <p class="placeholder" role="alert">
        This part of the page could not be fetched.
        <Button onClick={() => location.reload()}>Reload</Button>
      </p>
    );
  };
}
