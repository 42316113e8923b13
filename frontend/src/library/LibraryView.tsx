import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { messageOf } from "../api/refusal";
import { FileButton } from "../controls/FileButton";
import { ImportButton } from "../files/ImportButton";
import { openRunFile, RUN_SUFFIX } from "../files/runs";
import { place, show } from "../shell/navigation";
import { PlaceLink } from "../shell/PlaceLink";
import { Blank, Button, Waiting } from "../shell/parts";
import { SHELVES } from "../shell/place";
import { sentence } from "../text/words";
import { Pager, SearchBox } from "./browsing";
import { RunCard, StudyCard, WorldCard } from "./cards";
import { browse, refresh } from "./shelf";

/** Fills whole rows of two, three, four or six cards. */
const PAGE_SIZE = 24;
const LIVE_POLL_MS = 2000;

const library = browse(
  () => (place.value.view === "library" ? place.value.shelf : null),
  PAGE_SIZE,
);

function Empty({ kind, q }: { kind: string; q: string }) {
  if (q) {
    return (
      <Blank title="Nothing found" text={`None of the ${kind} matches “${q}”.`}>
        <Button onClick={() => library.find("")}>Clear the search</Button>
      </Blank>
    );
  }
  if (kind === "studies") {
    return (
      <Blank
        title="No studies yet"
        text="Every study and sweep is listed here, from this page or from a script."
      >
        <Button primary onClick={() => show("compare")}>
          Start a study
        </Button>
      </Blank>
    );
  }
  return kind === "runs" ? (
    <Blank title="No runs yet" text="Every run is listed here, from this page or from a script.">
      <Button primary onClick={() => show("train")}>
        Start a run
      </Button>
    </Blank>
  ) : (
    <Blank title="No saved worlds yet" text="Draw a world and save it, or drop a maze file here.">
      <Button primary onClick={() => show("design")}>
        Design a world
      </Button>
    </Blank>
  );
}

function Cards() {
  const [page, error] = [library.page.value, library.error.value];
  if (error) {
    return (
      <Blank title="The library could not be read" text={messageOf(error)}>
        <Button onClick={refresh}>Try again</Button>
      </Blank>
    );
  }
  if (!page) return <Waiting>Opening the library…</Waiting>;
  if (!page.items.length) return <Empty {...page} />;
  return (
    <ul class="cards" aria-label={sentence(page.kind)}>
      {page.items.map((item) =>
        "total" in item ? (
          <StudyCard key={item.id} item={item} />
        ) : "status" in item ? (
          <RunCard key={item.id} item={item} />
        ) : (
          <WorldCard key={item.id} item={item} />
        ),
      )}
    </ul>
  );
}

/** Other tabs and scripts change the library too, and runs move on by themselves. */
function useFreshness() {
  const page = library.page.value;
  useEffect(() => {
    const isLive = page?.items.some(
      (item) => "status" in item && /running|queued/.test(item.status),
    );
    const timer = isLive ? setTimeout(refresh, LIVE_POLL_MS) : undefined;
    addEventListener("focus", refresh);
    return () => {
      clearTimeout(timer);
      removeEventListener("focus", refresh);
    };
  }, [page]);
}

export function LibraryView() {
  const { shelf } = place.value;
  const scroller = useRef<HTMLDivElement>(null);
  const { offset, q } = library.page.value ?? {};
  useFreshness();
  useLayoutEffect(() => {
    // On a narrow screen it is the whole page that scrolls.
    for (const each of [scroller.current, window]) each?.scrollTo(0, 0);
  }, [shelf, offset, q]);
  return (
    <main class="library">
      <div class="library-bar">
        <nav class="shelves" aria-label="Library">
          {SHELVES.map((each) => (
            <PlaceLink key={each} to={{ shelf: each }} current={each === shelf}>
              {sentence(each)}
            </PlaceLink>
          ))}
        </nav>
        <SearchBox of={library} label={`Search the ${shelf}`} />
        <Pager of={library} />
        {shelf === "runs" ? (
          <FileButton accept={RUN_SUFFIX} onPick={openRunFile}>
            Open a run
          </FileButton>
        ) : (
          shelf === "worlds" && <ImportButton />
        )}
      </div>
      <div ref={scroller} class="library-shelf">
        <Cards />
      </div>
    </main>
  );
}
