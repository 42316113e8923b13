/** Where shared mode shows in the rest of the page. Without it, none of their code is fetched. */
import type { ComponentType } from "preact";
import { inClass } from "../api/session";
import { lazy } from "../shell/lazy";

function slot<Props extends object>(load: () => Promise<ComponentType<Props>>, quiet = true) {
  const Part = lazy(load, { quiet });
  return (props: Props) => (inClass.value ? <Part {...props} /> : null);
}

const parts = () => import("./parts");

export const PersonSlot = slot(async () => (await parts()).PersonButton);
export const OffersSlot = slot(async () => (await parts()).Offers);
export const HandoutSlot = slot(async () => (await parts()).HandoutLine);
export const OwnerLineSlot = slot(async () => (await parts()).OwnerLine);
export const GuestBarSlot = slot(async () => (await parts()).GuestBar, false);
