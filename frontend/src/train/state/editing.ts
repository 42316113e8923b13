import { openInDesign } from "../../design/draft";
import { savedAs, standing } from "./setup";

/** Takes the world on show to Design, with all of its own changes. */
export function editWorld() {
  const { world } = standing.value;
  if (world) openInDesign(world, savedAs.value);
}
