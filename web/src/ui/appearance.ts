import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { settings } from "../engine/settings";
import type { Settings } from "../protocol.gen";
import { readLocal, writeLocal } from "./localStore";

type Look = Pick<Settings, "theme" | "largePrint">;

/** Follows a media query. */
function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

const systemDark = media("(prefers-color-scheme: dark)");
const systemContrast = media("(prefers-contrast: more)");
/** A phone or a tablet, whose browser can open the camera in place of a list of files. */
export const touchScreen = media("(any-pointer: coarse)");
const landscape = media("screen and (min-aspect-ratio: 23/20) and (min-width: 500px)");
const tall = media("(min-height: 560px) and (min-width: 780px)");
const tallForLargePrint = media("(min-height: 640px) and (min-width: 900px)");

/** The look of the last visit, so that the first paint is in the player's theme. */
const remembered = readLocal<Look>("look");
const chosenTheme = computed(() => settings.value?.theme ?? remembered.theme ?? "system");
const largePrint = computed(() => settings.value?.largePrint ?? !!remembered.largePrint);

/** Controls stand below the board, or beside it. "desk" is beside it with room for a 3x3 keypad. */
export const arrangement = computed<"below" | "beside" | "desk">(() => {
  if (!landscape.value) return "below";
  return (largePrint.value ? tallForLargePrint : tall).value ? "desk" : "beside";
});

/** Keeps the root element's attributes, which tokens.css reads, in step with the settings. */
export function followAppearance(): void {
  const root = document.documentElement;
  effect(() => {
    const theme = chosenTheme.value;
    const contrast = theme === "contrast" || (theme === "system" && systemContrast.value);
    root.toggleAttribute("data-themed", true);
    root.toggleAttribute("data-dark", theme === "dark" || (theme !== "light" && systemDark.value));
    root.toggleAttribute("data-contrast", contrast);
    root.toggleAttribute("data-large", largePrint.value);
    writeLocal("look", { theme, largePrint: largePrint.value });
  });
}

/**
 * Marks the root element while a mouse or a finger is in use. The board moves the focus by script,
 * which a browser takes for the keyboard's doing, so :focus-visible alone would ring a tapped cell.
 */
export function followInputDevice(): void {
  const mark = (pointer: boolean) => () =>
    document.documentElement.toggleAttribute("data-pointer", pointer);
  addEventListener("pointerdown", mark(true), { capture: true });
  addEventListener("keydown", mark(false), { capture: true });
}
