/** How Present looks: which curve it shows, and colours and sizes for the back of a room. */
import { computed, signal } from "@preact/signals";
import { clamp } from "../board/camera";
import { DARK_INK, LIGHT_INK } from "../board/palette";
import { palette, theme } from "../shell/theme";
import { isOneTable } from "../train/state/fed";
import { figures } from "../train/state/figures";
import { SCATTER } from "../train/state/slots";

/** The curve that leaves the whole screen to the board. */
export const NO_CURVE = "none";

export const chosenCurve = signal("worth");

/** The scatter's dots are too fine for a projector. */
export const offeredCurves = computed(() =>
  isOneTable.value ? [] : figures.value.filter(({ id }) => id !== SCATTER),
);

export const curve = computed(() => {
  if (chosenCurve.value === NO_CURVE) return undefined;
  return offeredCurves.value.find(({ id }) => id === chosenCurve.value) ?? offeredCurves.value[0];
});

/** As `font-size` in styles/present.css grows with the window. */
const magnification = () => clamp(Math.min(innerWidth / 680, innerHeight / 470), 1.1, 5);
const magnify = signal(magnification());

addEventListener("resize", () => {
  magnify.value = magnification();
});

/** A projector washes greys out, so there are hardly any. */
export const boldPalette = computed(() => {
  const isDark = theme.value === "dark";
  const ink = isDark ? LIGHT_INK : DARK_INK;
  const line = isDark ? "#445062" : "#c5ccd7";
  return { ...palette.value, text: ink, muted: ink, line, magnify: magnify.value };
});
