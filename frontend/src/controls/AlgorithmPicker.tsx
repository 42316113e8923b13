/** Every algorithm at a glance, family by family, with a word on the one that is pointed at. */
import { useSignal } from "@preact/signals";
import type { Algorithm } from "../api/types";
import { algorithms } from "../shell/catalog";
import { Dialog } from "./Dialog";
import { Icon } from "./Icon";

interface Props {
  current: Algorithm | undefined;
  onChoose(id: string): void;
}

function Menu({ current, onChoose }: Props) {
  const pointed = useSignal(current);
  const families = [...Map.groupBy(algorithms.value, ({ family }) => family)];
  function entry(method: Algorithm) {
    const point = () => {
      pointed.value = method;
    };
    const isCurrent = method === current;
    return (
      <button
        key={method.id}
        type="button"
        value={method.id}
        aria-current={isCurrent}
        aria-description={method.summary}
        autofocus={isCurrent}
        onPointerEnter={point}
        onFocus={point}
        onClick={() => onChoose(method.id)}
      >
        {method.name}
      </button>
    );
  }
  return (
    <div class="algorithm-menu">
      <div class="families">
        {families.map(([family, members]) => (
          <fieldset key={family}>
            <legend>{family}</legend>
            {members.map(entry)}
          </fieldset>
        ))}
      </div>
      <p class="about" aria-hidden="true">
        <strong>{pointed.value?.name}.</strong> {pointed.value?.summary}
      </p>
    </div>
  );
}

export function AlgorithmPicker({ current, onChoose }: Props) {
  const isOpen = useSignal(false);
  const setOpen = (open: boolean) => {
    isOpen.value = open;
  };
  function choose(id: string) {
    setOpen(false);
    if (id !== current?.id) onChoose(id);
  }
  const { name = "Opening…", family } = current ?? {};
  return (
    <>
      <button
        type="button"
        class="picker plain"
        aria-haspopup="dialog"
        aria-label={`Algorithm: ${name}`}
        title={family}
        onClick={() => setOpen(true)}
      >
        <span>{name}</span>
        <Icon name="down" />
      </button>
      <Dialog title="Choose an algorithm" open={isOpen.value} onClose={() => setOpen(false)}>
        <Menu current={current} onChoose={choose} />
      </Dialog>
    </>
  );
}
