import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../shell/parts";

interface Props {
  accept: string;
  children: ComponentChildren;
  onPick(file: File): void;
}

export function FileButton({ accept, children, onPick }: Props) {
  const input = useRef<HTMLInputElement>(null);
  function take({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const file = currentTarget.files?.[0];
    // Picking the same file again, once mended, must count as a change.
    currentTarget.value = "";
    if (file) onPick(file);
  }
  return (
    <>
      <Button icon="import" onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input ref={input} type="file" accept={accept} hidden onChange={take} />
    </>
  );
}
