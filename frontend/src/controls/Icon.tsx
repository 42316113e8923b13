import type { ButtonHTMLAttributes } from "preact";

/** Outlines on a 24 × 24 grid. */
const PATHS = {
  play: "M8 5v14l11-7z",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  stop: "M7 7h10v10H7z",
  reset: "M5 12a7 7 0 1 0 2.4-5.3L5 9M5 4.5V9h4.5",
  back: "M18 6v12l-8.5-6zM6 6v12",
  fork: "M12 20v-7L6.5 7.5V4M12 13l5.5-5.5V4",
  steer:
    "M12 4v16M4 12h16M9.5 6.5L12 4l2.5 2.5M9.5 17.5L12 20l2.5-2.5M6.5 9.5L4 12l2.5 2.5M17.5 9.5L20 12l-2.5 2.5",
  wall: "M4 6h16v12H4zM4 12h16M9.5 6v6M14.5 12v6",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  fit: "M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4",
  close: "M6 6l12 12M18 6L6 18",
  down: "M7 10l5 5 5-5",
  arrow: "M5 12h14M13 6l6 6-6 6",
  stay: "M9 9h6v6H9z",
  check: "M5 12.5l4.5 4.5L19 7.5",
  warning: "M12 4L3 19.5h18zM12 10v4M12 16.8v.1",
  shuffle: "M4 7h3l9 10h4M4 17h3l9-10h4M18 4.5L20.5 7 18 9.5M18 14.5l2.5 2.5-2.5 2.5",
  keys: "M3 7h18v11H3zM7 11h.1M10.3 11h.1M13.6 11h.1M17 11h.1M8 14.5h8",
  import: "M12 15V4M7.5 8.5L12 4l4.5 4.5M5 15v4.5h14V15",
  export: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 15v4.5h14V15",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  edit: "M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5",
  copy: "M9 9h11v11H9zM15 5.5V4H4v11h1.5",
  bin: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13M10.3 11v5M13.7 11v5",
  search: "M4.5 10.5a6 6 0 1 0 12 0a6 6 0 1 0-12 0M15 15l5 5",
  keep: "M7 4h10v16l-5-4-5 4z",
  person: "M8.5 8a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M5 20a7 5.5 0 0 1 14 0",
  people:
    "M6 8.5a3 3 0 1 0 6 0a3 3 0 1 0-6 0M3 19a6 4.5 0 0 1 12 0M15 5.6a3 3 0 0 1 0 5.8M17.5 14.9A6 4.5 0 0 1 21 19",
  screen: "M3 4.5h18M4.5 4.5v11h15v-11M12 15.5V18M8.5 21l3.5-3 3.5 3",
  code: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5H14zM20 14v.1M20 18v2h-2M14 20h.1",
  moon: "M19.5 14.5A8 8 0 0 1 9.5 4.5a8 8 0 1 0 10 10z",
  sun: "M8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0M12 3v2M12 19v2M3 12h2M19 12h2M5.6 5.6L7 7M17 17l1.4 1.4M5.6 18.4L7 17M17 7l1.4-1.4",
};

export type IconName = keyof typeof PATHS;

/** `turn` is in radians, clockwise. */
export function Icon({ name, turn = 0 }: { name: IconName; turn?: number }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true" style={{ rotate: `${turn}rad` }}>
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ButtonProps extends Omit<ButtonHTMLAttributes, "icon"> {
  icon: IconName;
  label: string;
}

export function IconButton({ icon, label, ...rest }: ButtonProps) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
