/** What returns a distributional learner expects of a cell: a histogram for each action. */
import type { CellReport } from "../../api/types";
import { brief, isNumber, precise } from "../../text/numbers";
import { spaced } from "../../text/words";
import { MoveName } from "./MoveName";

type Distribution = NonNullable<CellReport["distribution"]>;
type Maybe = number | null | undefined;

interface RowProps {
  atoms: number[];
  chances: number[];
  /** The chance that fills the row's height. */
  peak: number;
  mean: Maybe;
  truth: Maybe;
  move: string;
}

/** The middle of each atom's bar stands at its return. One beyond the atoms stands at their edge. */
function placeOf(atoms: number[], value: number): string {
  const [low = 0, high = 1] = [atoms[0], atoms.at(-1)];
  const bars = ((value - low) / (high - low)) * (atoms.length - 1) + 0.5;
  return `${(100 * Math.min(Math.max(bars, 0), atoms.length)) / atoms.length}%`;
}

function Histogram({ atoms, chances, peak, mean, truth, move }: RowProps) {
  const bars = chances.map((chance, at) => `M${at} 1v${-chance / peak}h1V1z`).join("");
  const label = `Returns after ${spaced(move)}: mean ${precise(mean)}, best ${precise(truth)}`;
  return (
    <div class="histogram" role="img" aria-label={label} title={label}>
      <svg viewBox={`0 0 ${atoms.length} 1`} preserveAspectRatio="none" aria-hidden="true">
        <path d={bars} />
      </svg>
      {isNumber(mean) && <span class="at-mean" style={{ left: placeOf(atoms, mean) }} />}
      {isNumber(truth) && <span class="at-truth" style={{ left: placeOf(atoms, truth) }} />}
    </div>
  );
}

interface Props {
  moves: string[];
  distribution: Distribution;
  report: Partial<CellReport>;
}

export function Returns({ moves, distribution: { atoms, chances }, report }: Props) {
  return (
    <figure class="returns">
      <figcaption>
        <b>Returns that it expects</b>
        <span class="at-mean" /> mean <span class="at-truth" /> best
      </figcaption>
      {moves.map((move, at) => (
        <div key={move}>
          <MoveName move={move} />
          <Histogram
            {...{ atoms, move }}
            chances={chances[at] ?? []}
            peak={Math.max(...(chances[at] ?? []))}
            mean={report.q?.[at]}
            truth={report.true_q?.[at]}
          />
        </div>
      ))}
      <p class="help">
        <span>{brief(atoms[0])}</span> <span>{brief(atoms.at(-1))}</span>
      </p>
    </figure>
  );
}
