/** Who is in the class. Only the teacher may ask. */
import { signal } from "@preact/signals";
import { getRoll, type Roll } from "../api/classroom";
import { isTeacher } from "../api/session";

export const roll = signal<Roll | null>(null);

let asking: Promise<void> | null = null;

/** Many cards may ask at once, and share one request. */
export function callRoll(): Promise<void> {
  asking ??= getRoll()
    .then((found) => {
      roll.value = found;
    })
    .finally(() => {
      asking = null;
    });
  return asking;
}

/** Null while the teacher's page has yet to hear. */
export function nameOf(owner: string): string | null {
  if (owner === "teacher") return "Your teacher";
  if (!isTeacher.value) return "A classmate";
  if (!roll.value) return null;
  return roll.value.students.find(({ id }) => id === owner)?.name ?? "A former student";
}
