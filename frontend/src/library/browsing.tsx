/** The controls that search a shelf and turn its pages. */
import { Icon } from "../controls/Icon";
import { Button } from "../shell/parts";
import { count } from "../text/numbers";
import { LONGEST_NAME } from "./naming";
import type { Browsing } from "./shelf";

export function SearchBox({ of, label }: { of: Browsing; label: string }) {
  return (
    <label class="search">
      <Icon name="search" />
      <input
        type="search"
        class="text-box"
        aria-label={label}
        placeholder={label}
        maxLength={LONGEST_NAME}
        value={of.search.value}
        onInput={(event) => of.find(event.currentTarget.value)}
      />
    </label>
  );
}

export function Pager({ of }: { of: Browsing }) {
  const { total = 0, offset = 0, limit = 0 } = of.page.value ?? {};
  if (total <= limit) return null;
  const end = Math.min(offset + limit, total);
  return (
    <div class="pager">
      <Button disabled={!offset} onClick={() => of.turnTo(offset - limit)}>
        Newer
      </Button>
      <span role="status">
        {count(offset + 1)} to {count(end)} of {count(total)}
      </span>
      <Button disabled={end === total} onClick={() => of.turnTo(end)}>
        Older
      </Button>
    </div>
  );
}
