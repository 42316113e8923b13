/** What fills the slots, in one fetch. */
export { GuestBar } from "./GuestBar";
export { HandoutLine } from "./HandoutLine";
export { Offers } from "./Offers";
export { OwnerLine } from "./Owner";
export { PersonButton } from "./PersonButton";
