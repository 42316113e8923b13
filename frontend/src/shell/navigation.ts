/** Moving between the views. Each move is a step in the browser's history. */
import { batch, computed, signal } from "@preact/signals";
import type { World } from "../api/types";
import { chooseWorld } from "../train/state/choices";
import { fragmentOf, moved, type Place, placeOf, type ViewName } from "./place";

export const place = signal(placeOf(location.hash));
export const currentView = computed(() => place.value.view);

export const addressOf = (changes: Partial<Place>) =>
  location.pathname + location.search + fragmentOf({ ...place.peek(), ...changes });

export function go(changes: Partial<Place>) {
  if (addressOf(changes) !== addressOf({})) history.pushState(null, "", addressOf(changes));
  scrollTo(0, 0);
  place.value = moved(place.peek(), changes);
}

/** Changes the address without adding a step to go back through. */
export function amend(changes: Partial<Place>) {
  history.replaceState(null, "", addressOf(changes));
  place.value = moved(place.peek(), changes);
}

export const show = (view: ViewName) => go({ view });

export function trainOn(world: World) {
  batch(() => {
    show("train");
    chooseWorld(world);
  });
}
