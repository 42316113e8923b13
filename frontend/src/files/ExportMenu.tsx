import { useState } from "preact/hooks";
import { exportWorld, runCsv, runFile, solutionCsv } from "../api/files";
import type { World } from "../api/types";
import type { Scene } from "../board/scene";
import { Dialog } from "../controls/Dialog";
import { Button, Trouble, Waiting } from "../shell/parts";
import { palette } from "../shell/theme";
import { useTask } from "../shell/useTask";
import { download, fileStem } from "./download";
import { pngOf, svgOf } from "./picture";
import { RUN_SUFFIX } from "./runs";

interface Props {
  world: World;
  /** Null while the board has nothing to show. */
  scene: Scene | null;
  /** The run whose tables and curves are on offer too. */
  run?: { id: string; hasEpisodes: boolean } | null;
}

type Offer = [label: string, help: string, suffix: string, make: () => Blob | Promise<Blob>];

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
    "V*, Q* and the policy",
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
      "True worth",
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

function Offers(props: Props & { onDone(): void }) {
  const { world, scene, onDone } = props;
  const { busy, error, run } = useTask();
  const groups: [string, Offer[]][] = [
    ["The world", worldOffers(world)],
    ["The run", props.run ? runOffers(props.run.id) : []],
    ["The board as shown", scene ? pictureOffers(world, scene) : []],
    ["Tables, as CSV", tableOffers(props)],
  ];
  const take = ([, , suffix, make]: Offer) =>
    run(async () => {
      download(await make(), fileStem(world.name) + suffix);
      onDone();
    });
  return (
    <div class="sheet">
      {groups
        .filter(([, offers]) => offers.length)
        .map(([title, offers]) => (
          <section key={title} class="offers">
            <h3>{title}</h3>
            {offers.map((offer) => (
              <button key={offer[0]} type="button" class="offer" onClick={() => take(offer)}>
                <strong>{offer[0]}</strong> <span>{offer[1]}</span>
              </button>
            ))}
          </section>
        ))}
      {busy.value && <Waiting>Making the file…</Waiting>}
      <Trouble error={error.value} />
    </div>
  );
}

export function ExportMenu(props: Props) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button icon="export" aria-haspopup="dialog" title="Export" onClick={() => setOpen(true)}>
        Export
      </Button>
      <Dialog title="Export" open={open} onClose={close}>
        <Offers {...props} onDone={close} />
      </Dialog>
    </>
  );
}
