import { NumberField } from "../../controls/fields";
import { IconButton } from "../../controls/Icon";
import { Trouble } from "../../shell/parts";
import { sentence } from "../../text/words";
import {
  form,
  generateError,
  generateWith,
  generator,
  generators,
  isGenerating,
} from "../state/generator";
import { randomSeed } from "../state/play";
import { SizeFields } from "./SizeFields";

const LEAST_SIDE = 3;

function Kinds() {
  return (
    <div class="generator-kinds">
      {generators.value.map(({ id, name, summary }) => (
        <button
          key={id}
          type="button"
          class="button"
          title={summary}
          aria-pressed={id === form.value.kind}
          onClick={() => generateWith({ kind: id, knob: null })}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

export function GeneratePanel() {
  const kind = generator.value;
  if (!kind) return <p class="about">Loading the generators…</p>;
  const { seed, knob } = form.value;
  return (
    <section class="panel">
      <Kinds />
      <p class="about">{kind.summary}</p>
      <SizeFields size={form.value} least={LEAST_SIDE} onChange={generateWith} />
      <NumberField
        label={sentence(kind.knob)}
        help={kind.help}
        span={{ low: 0, high: kind.maximum }}
        value={knob ?? kind.default}
        onChange={(knob) => generateWith({ knob })}
      />
      <NumberField label="Seed" integer value={seed} onChange={(seed) => generateWith({ seed })}>
        <IconButton
          icon="shuffle"
          label="Try another seed"
          onClick={() => generateWith({ seed: randomSeed() })}
        />
      </NumberField>
      <button type="button" class="button with-icon" onClick={() => generateWith({})}>
        {isGenerating.value && <span class="spinner late" />} Generate
      </button>
      <p class="help">It replaces the world. Undo brings yours back.</p>
      <Trouble error={generateError.value} />
    </section>
  );
}
