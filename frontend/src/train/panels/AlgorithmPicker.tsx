/** Every algorithm at a glance, family by family, with a word on the one that is pointed at. */
import { useSignal } from "@preact/signals";
import type { Algorithm } from "../../api/types";
import { Dialog } from "../../controls/Dialog";
import { Icon } from "../../controls/Icon";
import { algorithms } from "../../shell/catalog";
import { chooseAlgorithm } from "../state/choices";
import { algorithm } from "../state/setup";

function Menu({ onChoose }: { onChoose(method: Algorithm): void }) {
  const pointed = useSignal(algorithm.value);
  const families = [...Map.groupBy(algorithms.value, ({ family }) => family)];
  function entry(method: Algorithm) {
    const point = () => {
      pointed.value = method;
    };
    const isCurrent = method === algorithm.value;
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
        onClick={() => onChoose(method)}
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

export function AlgorithmPicker() {
  const isOpen = useSignal(false);
  const setOpen = (open: boolean) => {
    isOpen.value = open;
  };
  function choose({ id }: Algorithm) {
    setOpen(false);
    if (id !== algorithm.value?.id) chooseAlgorithm(id);
  }
  const { name = "Opening…", family } = algorithm.value ?? {};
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
        <Menu onChoose={choose} />
      </Dialog>
    </>
  );
}
