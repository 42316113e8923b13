/** A page of the library at a time, so that its cost does not grow with what is kept. */
import { batch, computed, signal } from "@preact/signals";
import { answered } from "../api/answered";
import { getShelf, type Page, type ShelfQuery } from "../api/library";

const changes = signal(0);

/** Has every list on show asked for again. */
export function refresh() {
  changes.value++;
}

async function getPage(query: ShelfQuery, abort: AbortSignal): Promise<Page & { offset: number }> {
  const shelf = await getShelf(query, abort);
  if (shelf.items.length || !query.offset) return { ...shelf, offset: query.offset };
  // The last page was emptied by deleting.
  return getPage({ ...query, offset: query.offset - query.limit }, abort);
}

/** `kindOnShow` gives null while nobody looks, and nothing is then asked. */
export function browse(kindOnShow: () => ShelfQuery["kind"] | null, limit: number) {
  const kind = computed(kindOnShow);
  const search = signal("");
  const turned = signal({ kind: kind.peek(), offset: 0 });

  const { last, error } = answered((): ShelfQuery | null => {
    changes.value;
    const offset = turned.value.kind === kind.value ? turned.value.offset : 0;
    return kind.value && { kind: kind.value, q: search.value.trim(), limit, offset };
  }, getPage);

  const page = computed(() =>
    last.value?.question.kind === kind.value
      ? { ...last.value.question, ...last.value.answer }
      : null,
  );

  function turnTo(offset: number) {
    turned.value = { kind: kind.value, offset };
  }

  function find(text: string) {
    batch(() => {
      search.value = text;
      turnTo(0);
    });
  }

  return { page, error, search, find, turnTo };
}

export type Browsing = ReturnType<typeof browse>;
