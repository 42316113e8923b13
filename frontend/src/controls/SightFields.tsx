import type { World } from "../api/types";
import { Faulted } from "./Faulted";
import { ChoiceField, NumberField } from "./fields";
import { OBSERVATION, OBSERVATIONS, type Observation, SENSOR_NOISE } from "./sight";

interface Props {
  of: Pick<World, "observation" | "sensor_noise">;
  /** Why the noise was refused. */
  fault?: string;
  onObservation(observation: Observation): void;
  onNoise(noise: number): void;
}

/** What the agent sees, and how well. Only walls can be misread. */
export function SightFields({ of, fault, onObservation, onNoise }: Props) {
  const { field, ...dial } = SENSOR_NOISE;
  return (
    <>
      <ChoiceField
        label={OBSERVATION.label}
        choices={Object.keys(OBSERVATIONS) as Observation[]}
        wording={(each) => OBSERVATIONS[each]}
        value={of.observation ?? "cell"}
        onChange={onObservation}
      />
      {(of.observation === "walls" || fault) && (
        <Faulted fault={fault}>
          <NumberField {...dial} value={of[field] ?? 0} onChange={onNoise} />
        </Faulted>
      )}
    </>
  );
}
