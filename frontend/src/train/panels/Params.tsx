/** An algorithm's parameters, laid out from what it declares of them. */
import type { Param } from "../../api/types";
import { ParamField } from "../../controls/ParamField";
import { Switches } from "../../controls/Switches";
import { setParam } from "../state/choices";
import { usualNumber } from "../state/defaults";
import { faultAt } from "../state/faults";
import { canTravel } from "../state/live";
import { algorithm, isInUse, spec } from "../state/setup";
import { Refusable } from "./Refusable";

/** From this many on, checkboxes close ranks. */
const MANY_SWITCHES = 3;
/** From this many on, the folded settings stand in groups. */
const MANY_SETTINGS = 6;

/** Goes under settings that a run cannot take once it has begun. */
export const Restarts = ({ what = "it" }) =>
  canTravel.value ? <p class="help restarts">Changing {what} starts a new run.</p> : null;

function Fields({ params, warns = true }: { params: Param[]; warns?: boolean }) {
  return params.filter(isInUse).map((param) => {
    const { name } = param;
    const value = spec.value?.params[name];
    if (value === undefined) return null;
    return (
      <Refusable key={name} name={name}>
        <ParamField
          param={param}
          value={value}
          usual={usualNumber(name)}
          underWay={canTravel.value}
          isRefused={Boolean(faultAt(name))}
          onChange={(next) => setParam(name, next)}
        />
        {warns && !param.live && <Restarts />}
      </Refusable>
    );
  });
}

export function PrimaryParams({ params }: { params: Param[] }) {
  const flags = params.filter((param) => param.type === "boolean" && isInUse(param));
  if (flags.length < MANY_SWITCHES || !spec.value) return <Fields params={params} />;
  const switches = flags.map(({ name, label, help, live }) => ({
    label,
    help: live || !canTravel.value ? help : `${help} Changing it starts a new run.`,
    value: Boolean(spec.value?.params[name]),
    onChange: (isOn: boolean) => setParam(name, isOn),
  }));
  return (
    <>
      <Fields params={params.filter((param) => param.for_partial_sight)} />
      <Switches switches={switches} />
      <Fields
        params={params.filter((param) => !flags.includes(param) && !param.for_partial_sight)}
      />
    </>
  );
}

/** A setting stands under the name of the one that calls for it, if that is not beside it. */
function groupOf({ only_with, live }: Param): string {
  const [name] = Object.keys(only_with ?? {});
  const parent = algorithm.value?.params.find((param) => param.name === name);
  if (parent?.primary) return parent.label;
  return (parent?.live ?? live) ? "Adjustable as it runs" : "Fixed for a run";
}

export function MoreParams({ params }: { params: Param[] }) {
  const shown = params.filter(isInUse);
  if (shown.length < MANY_SETTINGS) return <Fields params={shown} />;
  return [...Map.groupBy(shown, groupOf)].map(([group, members]) => {
    const isFixed = members.length > 1 && members.every(({ live }) => !live);
    return (
      <section key={group}>
        <h3 class="group">{group}</h3>
        <Fields params={members} warns={!isFixed} />
        {isFixed && <Restarts what="one of these" />}
      </section>
    );
  });
}
