/** The words under the board in Present. Whoever sets them also takes over the clicker. */
import { type ReadonlySignal, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Figure } from "../api/stage";

export interface Caption {
  /** Plain text, as are `text` and `place`: followers' screens show these three. */
  title: string;
  /** A new line starts a new paragraph. */
  text: string;
  /** Such as "2 of 7". */
  place?: string;
  /** Shown on the projector instead of `text`. Its type should be sized in `em`. */
  Body?: ComponentType;
  /** Stands in the place of Train's run on the projector. Followers get the words and any `figure`. */
  Scenery?: ComponentType;
  figure?: ReadonlySignal<Figure>;
  next?(): void;
  previous?(): void;
}

export const lessonCaption = signal<Caption | null>(null);
