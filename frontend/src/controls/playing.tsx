/** The controls above a board that plays. */
import { compact, count } from "../text/numbers";
import { Slider } from "./fields";
import { IconButton } from "./Icon";
import { SPEEDS, type Speed } from "./speeds";

interface PlayProps {
  playing: boolean;
  ended: boolean;
  onReset(): void;
  onToggle(): void;
}

export function PlayButtons({ playing, ended, onReset, onToggle }: PlayProps) {
  const label = playing ? "Pause" : ended ? "Play again" : "Play";
  return (
    <>
      <IconButton
        icon="reset"
        label="Reset"
        title="Reset (R)"
        class="icon-button button"
        onClick={onReset}
      />
      <IconButton
        icon={playing ? "pause" : "play"}
        label={label}
        title={`${label} (Space)`}
        class="play"
        onClick={onToggle}
      />
    </>
  );
}

interface ActionProps {
  label: string;
  hint: string;
  disabled?: boolean;
  onClick(): void;
}

export function Action({ label, hint, ...rest }: ActionProps) {
  return (
    <button type="button" class="button" title={hint} {...rest}>
      {label}
    </button>
  );
}

interface SpeedProps {
  /** What one step is called. */
  unit: string;
  speed: Speed;
  notch: number;
  onSlide(notch: number): void;
}

export function SpeedSlider({ unit, speed, ...slider }: SpeedProps) {
  const text = speed === null ? "flat out" : `${compact(speed)} ${unit}${speed === 1 ? "" : "s"}/s`;
  return (
    <div class="speed">
      <span>
        Speed <b>{text}</b>
      </span>
      <Slider label="Speed" notches={SPEEDS.length - 1} text={text} {...slider} />
    </div>
  );
}

export function Counts({ counts }: { counts: Record<string, number> }) {
  return (
    <dl class="counter">
      {Object.entries(counts).map(([name, amount]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{count(amount)}</dd>
        </div>
      ))}
    </dl>
  );
}
