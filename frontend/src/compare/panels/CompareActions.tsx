/** Export and Share, in the header. */
import { useMemo } from "preact/hooks";
import { isStudent } from "../../api/session";
import {
  curvesCsv,
  type PlotQuery,
  plotFile,
  type Study,
  seedsCsv,
  tableCsv,
} from "../../api/studies";
import type { World } from "../../api/types";
import { ExportButton, type Offer, type OfferGroup } from "../../files/ExportButton";
import { LinkBox, LinkTo, ShareDialog } from "../../share/parts";
import { go } from "../../shell/navigation";
import { Button } from "../../shell/parts";
import { fragmentOf } from "../../shell/place";
import { draftOf, requestOf } from "../model/draft";
import { draft, mode } from "../state/form";
import { curveQuery, kind, measure, swept } from "../state/results";
import { statistic, study } from "../state/shown";

function offersOf(id: string): OfferGroup[] {
  const pictures = (shown: PlotQuery["kind"], arms?: number[]): Offer[] => {
    const query = { ...curveQuery.value, arms, kind: shown, measure: measure.value };
    return [
      ["SVG", "For print and slides", `-${shown}.svg`, () => plotFile(id, "svg", query)],
      ["PNG", "For anywhere else", `-${shown}.png`, () => plotFile(id, "png", query)],
    ];
  };
  const tables: Offer[] = [
    ["Seeds", "A row for each run", "-seeds.csv", () => seedsCsv(id)],
    [
      "Table",
      "Every measure, with its interval",
      "-table.csv",
      () => tableCsv(id, statistic.value),
    ],
    [
      "Curves",
      "Those on show, with their bands",
      "-curves.csv",
      () => curvesCsv(id, curveQuery.value),
    ],
  ];
  return [
    ["The sweep", swept.value.length ? pictures(kind.value) : []],
    ["The curves", pictures("curves", curveQuery.value.arms)],
    ["Tidy CSV", tables],
  ];
}

function Links({ shown }: { shown: Study | null }) {
  const contents = useMemo(() => {
    const settings = shown ? draftOf(shown.request, draft.value) : draft.value;
    return {
      ...requestOf(settings, mode.value),
      world: settings.world as World,
      view: "compare",
      mode: mode.value,
    };
  }, [shown?.id]);
  const here =
    shown && fragmentOf({ view: "compare", study: shown.id, run: null, shelf: "worlds" });
  return (
    <>
      {here && (
        <>
          <h3>The results, on this server</h3>
          <LinkBox label="Link to the results" link={location.origin + location.pathname + here} />
        </>
      )}
      <h3>The settings, for any Gridlab</h3>
      <LinkTo
        contents={contents}
        tooLarge="This world, or its data, is too large for a link. Send its file instead, and say which algorithms and seeds you used."
      >
        <p>
          The link itself holds the world, the algorithms and the seeds, so running it again gives
          the same results.
        </p>
      </LinkTo>
    </>
  );
}

export function CompareActions() {
  const shown = mode.value === "race" ? null : study.value;
  return (
    <div class="header-actions">
      {shown && !isStudent.value && (
        <Button
          icon="screen"
          class="button with-icon named"
          title="Present, on a projector"
          onClick={() => go({ view: "present", presentsStudy: true })}
        >
          Present
        </Button>
      )}
      {shown && shown.done > 0 && (
        <ExportButton name={shown.name ?? shown.title} groups={offersOf(shown.id)} />
      )}
      {draft.value.world && (
        <ShareDialog>
          <Links shown={shown} />
        </ShareDialog>
      )}
    </div>
  );
}
