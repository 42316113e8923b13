/** One move out of a network's latest batch, and every number on the way from it to its loss. */

import { count, signed } from "../../text/numbers";
import { sampleSources, toneInSample } from "./marks";
import { Reach } from "./Reach";
import { explanation, isTooFast } from "./state";
import { SourceLine, Worked } from "./terms";

function absence(): [title: string, text: string] {
  if (isTooFast.value) return ["Too fast to follow", "Pause to see a sample of its last batch."];
  if (!explanation.value) return ["No record of this step", "Take a step to see its last batch."];
  return [
    "No update yet",
    "A network learns from many moves at once, and it is still gathering its first batch.",
  ];
}

export function SampleCard() {
  const sample = explanation.value?.sample;
  if (!sample) {
    const [title, text] = absence();
    return (
      <div class="working vacant">
        <h3>{title}</h3>
        <p class="about">{text}</p>
      </div>
    );
  }
  const { update, step, batch_size, reward, next, lines } = sample;
  const roles = [`got ${signed(reward)}${next ? "" : ", the end"}`, "next"];
  return (
    <div class="working sample">
      <h3>One of the {count(batch_size)} moves in its last batch</h3>
      <p class="help">
        Update {count(update)}, made at step {count(step)}
      </p>
      <ul class="sources">
        {sampleSources(sample).map((source) => (
          <SourceLine key={source.tone} source={source} note={roles[source.tone]} />
        ))}
      </ul>
      <ol class="worked">
        {lines.map((line) => (
          <Worked
            key={line.label}
            line={line}
            toneOf={({ entry }) => toneInSample(sample, entry)}
          />
        ))}
      </ol>
      <Reach />
    </div>
  );
}
