/** Why the tables are as they are: the last update, a planner's backup, or the last episode. */
import { computed } from "@preact/signals";
import { type Radio, Radios } from "../../controls/Radios";
import { keepsBelief } from "../state/belief";
import { frame, status } from "../state/live";
import { algorithm, hasAgent, imagines, isPlanner, isSearcher } from "../state/setup";
import { BackupCard } from "./BackupCard";
import { BeliefCard } from "./BeliefCard";
import { EpisodeCard } from "./EpisodeCard";
import { interruption, Narration } from "./Narration";
import { PlanCard } from "./PlanCard";
import { SampleCard } from "./SampleCard";
import { SearchCard } from "./SearchCard";
import { chosenTopic, type Topic, topic } from "./state";
import { Choice, UpdateCard } from "./UpdateCard";

const TOPICS: Radio<Topic>[] = [
  { id: "step", label: "The last step" },
  { id: "episode", label: "The last episode" },
];

const WITH_PLAN: Radio<Topic>[] = [
  { id: "step", label: "Its plan" },
  { id: "batch", label: "Last update" },
  { id: "episode", label: "Last episode" },
];

const hasBegun = computed(() => Boolean(frame.value?.steps) && status.value !== "failed");

function choose(id: Topic) {
  chosenTopic.value = id;
}

function Heading() {
  const title = interruption.value?.[0];
  if (title || !hasAgent.value)
    return <h2>{title ?? (isPlanner.value ? "The last sweep" : "The last update")}</h2>;
  return (
    <>
      <h2 class="unseen">What happened</h2>
      <Radios
        label="Explain"
        radios={imagines.value ? WITH_PLAN : TOPICS}
        value={topic.value}
        onChange={choose}
      />
    </>
  );
}

function StepCard() {
  if (imagines.value && topic.value === "step") return <PlanCard />;
  if (algorithm.value?.deep) return <SampleCard />;
  if (isSearcher.value) return <SearchCard />;
  return keepsBelief.value ? <BeliefCard /> : <UpdateCard />;
}

export function Explain() {
  const isEpisode = topic.value === "episode" && !interruption.value;
  const isSized = hasBegun.value && !isPlanner.value;
  const isBatched = Boolean(algorithm.value?.deep);
  return (
    <section class={isSized && (isEpisode || !isBatched) ? "explain sized" : "explain"}>
      <div class="explain-head">
        <Heading />
      </div>
      {isEpisode ? <EpisodeCard /> : <Narration />}
      {isSized && !isEpisode && (
        <>
          <Choice />
          <StepCard />
        </>
      )}
      {hasBegun.value && isPlanner.value && <BackupCard />}
    </section>
  );
}
