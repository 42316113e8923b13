/** Outlines on a 24 × 24 grid, like the shell's. */
const PATHS = {
  brush: "M20 4c-4 2-8 6-10 9l2 2c3-2 6.5-7 8-11zM9.5 14.5c-4-.5-2.5 4-5.5 5 4 1.5 7.5-.5 7-3.5",
  line: "M7.5 16.5l9-9M4 18a2 2 0 1 0 4 0a2 2 0 1 0-4 0M16 6a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
  rectangle: "M4 6h16v12H4z",
  fill: "M8 3.5l9 9-6.5 6.5-7-7L10 5.5M4 12.5h13M19.5 15.5c-2.5 3.5-1 4.5 0 4.5s2.5-1 0-4.5",
  eraser: "M9 19.5L4 14.5 14 4.5l6.5 6.5-8.5 8.5zM8.5 10l6.5 6.5M12 19.5h8",
  picker: "M12 6l6 6M14 8l3.5-3.5a1.5 1.5 0 0 1 2 2L16 10M13 7.5l-8 8L4 20l4.5-1 8-8",
  move: "M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5",
  undo: "M8.5 5L4.5 9l4 4M4.5 9H14a5 5 0 0 1 0 10h-4",
  redo: "M15.5 5l4 4-4 4M19.5 9H10a5 5 0 0 0 0 10h4",
  rotate: "M4.5 11h9v9h-9zM11 5h3a5.5 5.5 0 0 1 5.5 5.5V13M17 10.5l2.5 2.5 2.5-2.5",
  across: "M12 3.5v17M8.5 7v10h-5zM15.5 7v10h5z",
  down: "M3.5 12h17M7 8.5h10v-5zM7 15.5h10v5z",
  game: "M9 4h6v5h5v6h-5v5H9v-5H4V9h5z",
};

export type ToolIconName = keyof typeof PATHS;

export function ToolIcon({ name }: { name: ToolIconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ButtonProps {
  icon: ToolIconName;
  label: string;
  disabled?: boolean;
  onClick(): void;
}

export function ToolButton({ icon, label, ...rest }: ButtonProps) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...rest}>
      <ToolIcon name={icon} />
    </button>
  );
}
