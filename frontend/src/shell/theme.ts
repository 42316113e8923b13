/** Light or dark: the system's choice until the user makes one. */
import { computed, effect, signal } from "@preact/signals";
import { DARK, FONT, LIGHT } from "../board/palette";
import { stored } from "./stored";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(prefersDark.matches);
const choice = stored<"light" | "dark" | null>("theme", null);
const fontLoaded = signal(false);

export const theme = computed(() => choice.value ?? (systemIsDark.value ? "dark" : "light"));

/** A new object once the font has loaded, too: a canvas must be drawn again to use it. */
export const palette = computed(() => ({
  ...(theme.value === "dark" ? DARK : LIGHT),
  fontLoaded: fontLoaded.value,
}));

export function switchTheme() {
  choice.value = theme.value === "dark" ? "light" : "dark";
}

export function applyTheme() {
  prefersDark.addEventListener("change", () => {
    systemIsDark.value = prefersDark.matches;
  });
  // The default sample is a space, which would fetch the font's every alphabet.
  document.fonts.load(`1em ${FONT}`, "0α").then(() => {
    fontLoaded.value = true;
  });
  effect(() => {
    document.documentElement.style.colorScheme = theme.value;
  });
}
