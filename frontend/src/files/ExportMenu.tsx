import { exportWorld, runCsv, runFile, solutionCsv } from "../api/files";
import type { World } from "../api/types";
import type { Scene } from "../board/scene";
import { isHidden } from "../controls/sight";
import { palette } from "../shell/theme";
import { ExportButton, type Offer, type OfferGroup } from "./ExportButton";
import { pngOf, svgOf } from "./picture";
import { RUN_SUFFIX } from "./runs";

interface Props {
  world: World;
  /** Null while the board has nothing to show. */
  scene: Scene | null;
  /** The run whose tables and curves are on offer too. */
  run?: { id: string; hasEpisodes: boolean } | null;
}

const worldOffers = (world: World): Offer[] => [
  ["JSON", "All of it, settings included", ".json", () => exportWorld(world, "json")],
  ["ASCII", "The maze as plain text", ".txt", () => exportWorld(world, "ascii")],
];

const pictureOffers = (world: World, scene: Scene): Offer[] => [
  ["PNG", "Carries its world, so it imports", ".png", () => pngOf(world, scene, palette.value)],
  ["SVG", "For print and slides", ".svg", () => svgOf(world, scene, palette.value)],
];

const runOffers = (id: string): Offer[] => [
  ["Run", "With its whole past; opens on any Gridlab", RUN_SUFFIX, () => runFile(id)],
];

function tableOffers({ world, run }: Props): Offer[] {
  const exact: Offer = [
    "Exact answer",
    `V*, Q* and the policy${isHidden(world) ? ", with full sight" : ""}`,
    "-exact.csv",
    () => solutionCsv(world),
  ];
  if (!run) return [exact];
  const learned: Offer[] = [
    [
      "Learned tables",
      "This run's values and policy",
      "-learned.csv",
      () => runCsv(run.id, "snapshot"),
    ],
    [
      isHidden(world) ? "Grades" : "True worth",
      "Its policy's grades over the run",
      "-grades.csv",
      () => runCsv(run.id, "grades"),
    ],
    ["Curve", "The whole run, thinned out", "-curve.csv", () => runCsv(run.id, "curve")],
  ];
  const returns: Offer = [
    "Returns",
    "A row for each episode",
    "-returns.csv",
    () => runCsv(run.id, "returns"),
  ];
  return [exact, ...learned, ...(run.hasEpisodes ? [returns] : [])];
}

export function ExportMenu(props: Props) {
  const { world, scene, run } = props;
  const groups: OfferGroup[] = [
    ["The world", worldOffers(world)],
    ["The run", run ? runOffers(run.id) : []],
    ["The board as shown", scene ? pictureOffers(world, scene) : []],
    ["Tables, as CSV", tableOffers(props)],
  ];
  return <ExportButton name={world.name} groups={groups} />;
}
