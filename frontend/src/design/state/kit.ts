/** The tool and the brush in hand. Each brush remembers its own settings. */
import { batch, computed, signal } from "@preact/signals";
import { type Brush, type BrushId, newBrush } from "../model/brushes";
import type { Kit, Tool } from "../model/strokes";

export const WIDEST_NIB = 64;

export const tool = signal<Tool>("brush");
export const width = signal(1);
export const solid = signal(false);

const brushId = signal<BrushId>("wall");
const adjusted = signal<Partial<Record<BrushId, Brush>>>({});

export const brushOf = (id: BrushId) => adjusted.value[id] ?? newBrush(id);
export const brush = computed(() => brushOf(brushId.value));
export const hasCopy = computed(() => Boolean(adjusted.value.copy));

export const usesBrush = (which: Tool) => !["eraser", "picker", "move"].includes(which);

export const kit = computed(
  (): Kit => ({
    tool: tool.value,
    brush: brush.value,
    width: width.value,
    solid: solid.value,
    erases: tool.value === "eraser",
    byKeys: false,
  }),
);

/** Whoever takes up a brush means to paint with it. */
export function takeBrush(taken: Brush) {
  batch(() => {
    adjusted.value = { ...adjusted.peek(), [taken.id]: taken };
    brushId.value = taken.id;
    if (!usesBrush(tool.peek())) tool.value = "brush";
  });
}

export const adjustBrush = (settings: Partial<Brush>) =>
  takeBrush({ ...brush.peek(), ...settings });

export function setWidth(cells: number) {
  width.value = Math.min(Math.max(Math.round(cells), 1), WIDEST_NIB);
}
