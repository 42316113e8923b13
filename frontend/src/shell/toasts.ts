/** Short messages that outlast a change of view. */
import { signal } from "@preact/signals";
import { messageOf } from "../api/refusal";

export interface Toast {
  id: number;
  text: string;
  /** Trouble stays until it is dismissed. */
  isTrouble?: boolean;
  undo?(): Promise<unknown>;
}

const MOST_TOASTS = 4;

export const toasts = signal<Toast[]>([]);

let nextId = 0;

export function announce(text: string, more: Pick<Toast, "isTrouble" | "undo"> = {}) {
  toasts.value = [...toasts.value, { id: nextId++, text, ...more }].slice(-MOST_TOASTS);
}

export function dismiss(id: number) {
  toasts.value = toasts.value.filter((toast) => toast.id !== id);
}

export const complain = (what: string, error: unknown) =>
  announce(`${what} ${messageOf(error)}`, { isTrouble: true });
