import { useEffect } from "preact/hooks";
import { type Shareable, shareWithClass } from "../api/classroom";
import { isMine, isTeacher } from "../api/session";
import type { WorldItem } from "../api/types";
import { Icon } from "../controls/Icon";
import { refresh } from "../library/shelf";
import { complain } from "../shell/toasts";
import { callRoll, nameOf } from "./roll";

/** Whose a thing is. */
export function Owner({ id }: { id: string }) {
  useEffect(() => void (isTeacher.value && !isMine(id) && callRoll().catch(() => {})), [id]);
  return <bdi>{isMine(id) ? "You" : nameOf(id)}</bdi>;
}

interface Props {
  kind: Shareable;
  item: Pick<WorldItem, "id" | "owner" | "shared">;
  title: string;
}

/** On a card of the library. The teacher can show any of them to the class. */
export function OwnerLine({ kind, item: { id, owner, shared }, title }: Props) {
  const toggle = () =>
    shareWithClass(kind, id, !shared).then(refresh, (error) =>
      complain("That did not work.", error),
    );
  if (!isTeacher.value && !shared) return null;
  return (
    <p class="card-owner">
      <Icon name={shared ? "people" : "person"} />
      <Owner id={owner} />
      {isTeacher.value ? (
        <label title="Every student can look at it, and take a copy">
          <input
            type="checkbox"
            aria-label={`Shared: ${title}`}
            checked={shared}
            onChange={toggle}
          />{" "}
          Shared
        </label>
      ) : (
        <span>· {isMine(owner) ? "shared with the class" : "read-only"}</span>
      )}
    </p>
  );
}
