/** The tools and brushes on offer: their names, keys and a line of help. */
import type { BrushId } from "./model/brushes";
import type { Tool } from "./model/strokes";

interface Offer<Id> {
  id: Id;
  label: string;
  help: string;
  key?: string;
}

export const TOOLS: Offer<Tool>[] = [
  {
    id: "brush",
    label: "Brush",
    key: "b",
    help: "Drag to paint, or drag a start or goal to move it.",
  },
  { id: "line", label: "Line", key: "l", help: "Drag from one end of the line to the other." },
  { id: "rectangle", label: "Rectangle", key: "r", help: "Drag from corner to corner." },
  { id: "fill", label: "Fill", key: "f", help: "Choose a cell to paint all like it that join it." },
  { id: "eraser", label: "Eraser", key: "e", help: "Drag to clear cells, and the fences crossed." },
  { id: "picker", label: "Picker", key: "i", help: "Choose a cell to paint with its tile." },
  {
    id: "move",
    label: "Move",
    key: "m",
    help: "Drag a goal, key or the like; drag elsewhere to pan.",
  },
];

export const BRUSHES: Offer<BrushId>[] = [
  { id: "wall", label: "Wall", key: "1", help: "Blocks the way." },
  { id: "floor", label: "Floor", key: "2", help: "Plain ground." },
  { id: "start", label: "Start", key: "3", help: "Episodes begin at one of these, drawn evenly." },
  { id: "goal", label: "Goal", key: "4", help: "Pays its reward and ends the episode." },
  { id: "pit", label: "Pit", key: "5", help: "Ends the episode without success." },
  { id: "fence", label: "Fence", key: "6", help: "A thin wall between two cells." },
  { id: "ice", label: "Ice", key: "7", help: "Moves from here may slip. Adds to the ground." },
  { id: "wind", label: "Wind", key: "8", help: "Pushes moves made from here. Adds to the ground." },
  {
    id: "reward",
    label: "Reward",
    key: "9",
    help: "Paid for ending a move here. Adds to any tile.",
  },
  { id: "mirror", label: "Mirror", help: "Reverses moves made from here. Adds to the ground." },
  { id: "cliff", label: "Cliff", help: "Sends the agent back to a start." },
  { id: "portal", label: "Portal", help: "Any move from here jumps to its exit." },
  { id: "key", label: "Key", help: "Opens the doors of its colour. Pays once." },
  { id: "door", label: "Door", help: "A wall until its key is held." },
  { id: "copy", label: "Picked", help: "The tile that the picker took, with all its traits." },
];

export const titleOf = ({ label, key }: Offer<string>) =>
  key ? `${label} (${key.toUpperCase()})` : label;
