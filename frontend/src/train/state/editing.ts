import { openInDesign } from "../../design/draft";
import { savedAs, world } from "./setup";

/** Takes the world on show to Design. */
export function editWorld() {
  if (world.value) openInDesign(world.value, savedAs.value);
}
