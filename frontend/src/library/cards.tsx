/** The card of a saved world, of a run and of a study. */

import type { ComponentChildren } from "preact";
import type { Shareable } from "../api/classroom";
import { mayChange } from "../api/session";
import type { StudyBrief } from "../api/studies";
import type { RunItem, WorldItem } from "../api/types";
import { WorldPicture } from "../board/WorldPicture";
import { OwnerLineSlot } from "../classroom/slots";
import { isActive } from "../compare/state/shown";
import { Icon, IconButton } from "../controls/Icon";
import { algorithms, stepWordOf } from "../shell/catalog";
import { go } from "../shell/navigation";
import { count, counted } from "../text/numbers";
import { ago } from "../text/time";
import { sentence, sizeWords } from "../text/words";
import { OWN_AGENT } from "../train/state/fed";
import { predicts } from "../train/state/setup";
import {
  askRunName,
  askStudyName,
  askWorldName,
  downloadRun,
  duplicateRun,
  duplicateWorld,
  editSaved,
  removeRun,
  removeStudy,
  removeWorld,
  stopRun,
  stopStudy,
  trainOnSaved,
} from "./actions";
import { isLive, Outcome } from "./Outcome";
import { UNNAMED } from "./saving";

interface Props {
  kind: Shareable;
  item: Pick<WorldItem, "id" | "preview" | "owner" | "shared">;
  title: string;
  /** What the picture and the title do when pressed. */
  hint: string;
  /** Stands at the left of the row of buttons. */
  lead: ComponentChildren;
  children: ComponentChildren;
  onOpen(): void;
  onRename(): void;
  onDuplicate?(): void;
  onDownload?(): void;
  onDelete(): void;
}

function Card({ kind, item, title, hint, lead, children, ...on }: Props) {
  const named = (verb: string) => ({ label: `${verb} ${title}`, title: verb.replace(/ of$/, "") });
  const isChangeable = mayChange(item.owner);
  return (
    <li class="card">
      <button type="button" class="card-face" title={`${hint}: ${title}`} onClick={on.onOpen}>
        <WorldPicture of={item.preview} width={204} height={116} />
        <strong dir="auto">{title}</strong>
      </button>
      {children}
      <OwnerLineSlot {...{ kind, item, title }} />
      <div class="card-actions">
        {lead}
        {isChangeable && <IconButton icon="edit" {...named("Rename")} onClick={on.onRename} />}
        {on.onDuplicate && (
          <IconButton
            icon="copy"
            {...named(isChangeable ? "Duplicate" : "Take a copy of")}
            onClick={on.onDuplicate}
          />
        )}
        {on.onDownload && (
          <IconButton icon="export" {...named("Download")} onClick={on.onDownload} />
        )}
        {isChangeable && <IconButton icon="bin" {...named("Delete")} onClick={on.onDelete} />}
      </div>
    </li>
  );
}

function Stop({ title, onStop }: { title: string; onStop(): void }) {
  return (
    <button type="button" class="button card-stop" aria-label={`Stop ${title}`} onClick={onStop}>
      Stop
    </button>
  );
}

function When({ time }: { time: string }) {
  return (
    <time dateTime={time} title={new Date(time).toLocaleString()}>
      {ago(time)}
    </time>
  );
}

export function WorldCard({ item }: { item: WorldItem }) {
  const { id, name, rows, cols, updated } = item;
  const title = name || UNNAMED;
  const lead = (
    <span>
      <button
        type="button"
        class="button"
        aria-label={`Edit ${title}`}
        onClick={() => editSaved(id)}
      >
        Edit
      </button>
      <button
        type="button"
        class="button"
        aria-label={`Train on ${title}`}
        onClick={() => trainOnSaved(id)}
      >
        Train
      </button>
    </span>
  );
  return (
    <Card
      {...{ item, title, lead }}
      kind="worlds"
      hint="Open in Design"
      onOpen={() => editSaved(id)}
      onRename={() => askWorldName(id, name)}
      onDuplicate={() => duplicateWorld(id)}
      onDelete={() => removeWorld(id, title)}
    >
      <p>
        {sizeWords(rows, cols)} · <When time={updated} />
      </p>
    </Card>
  );
}

function Keeping({ item: { id, name, tag, owner } }: { item: RunItem }) {
  if (!mayChange(owner)) return <span />;
  if (name || tag) {
    return (
      <span class="kept" title="A run with a name or a tag is kept for good">
        <Icon name="keep" /> Kept
      </span>
    );
  }
  return (
    <span>
      <button type="button" class="link" onClick={() => askRunName(id, null)}>
        Name it to keep it
      </button>
    </span>
  );
}

export function RunCard({ item }: { item: RunItem }) {
  const { id, name, tag, steps, episodes, updated } = item;
  const algorithm = [...algorithms.value, OWN_AGENT].find((each) => each.id === item.algorithm);
  const [method, world] = [algorithm?.name ?? item.algorithm, item.world_name || UNNAMED];
  const title = name || method;
  const length = episodes ? counted(episodes, "episode") : counted(steps, stepWordOf(algorithm));
  return (
    <Card
      {...{ item, title }}
      lead={<Keeping item={item} />}
      kind="runs"
      hint="Open in Train"
      onOpen={() => go({ view: "train", run: id })}
      onRename={() => askRunName(id, name)}
      onDuplicate={algorithm === OWN_AGENT ? undefined : () => duplicateRun(id, title)}
      onDownload={() => downloadRun(id, title)}
      onDelete={() => removeRun(id, title)}
    >
      <p>
        {name && `${method} · `}
        <bdi>{world}</bdi>
        {tag && ` · ${tag}`}
      </p>
      <p>
        {steps > 0 && `${length} · `}
        <When time={updated} />
      </p>
      <Outcome item={item} onlyPredicts={predicts(algorithm)}>
        {isLive(item) && mayChange(item.owner) && <Stop title={title} onStop={() => stopRun(id)} />}
      </Outcome>
    </Card>
  );
}

export function StudyCard({ item }: { item: StudyBrief }) {
  const { id, name, status, done, total, created } = item;
  const title = name || item.title;
  const lead = (
    <span>
      <span class={`badge ${status}`}>{sentence(status)}</span>
      {isActive(item) && mayChange(item.owner) && (
        <Stop title={title} onStop={() => stopStudy(id)} />
      )}
    </span>
  );
  return (
    <Card
      {...{ item, title, lead }}
      kind="experiments"
      hint="Open in Compare"
      onOpen={() => go({ view: "compare", study: id })}
      onRename={() => askStudyName(id, name)}
      onDelete={() => removeStudy(id, title)}
    >
      <p title={item.title}>
        <bdi>{name ? item.title : item.world_name || UNNAMED}</bdi>
      </p>
      <p>
        {done < total && `${count(done)} of `}
        {counted(total, "run")} · <When time={created} />
      </p>
    </Card>
  );
}
