/** The Export dialog, for any files on offer. */
import { useState } from "preact/hooks";
import { Dialog } from "../controls/Dialog";
import { Button, Trouble, Waiting } from "../shell/parts";
import { useTask } from "../shell/useTask";
import { download, fileStem } from "./download";

export type Offer = [label: string, help: string, suffix: string, make: () => Blob | Promise<Blob>];
export type OfferGroup = [title: string, offers: Offer[]];

interface Props {
  /** What the files are named after. */
  name: string | undefined;
  groups: OfferGroup[];
}

function Offers({ name, groups, onDone }: Props & { onDone(): void }) {
  const { busy, error, run } = useTask();
  const take = ([, , suffix, make]: Offer) =>
    run(async () => {
      download(await make(), fileStem(name) + suffix);
      onDone();
    });
  return (
    <div class="sheet">
      {groups
        .filter(([, offers]) => offers.length)
        .map(([title, offers]) => (
          <section key={title} class="offers">
            <h3>{title}</h3>
            {offers.map((offer) => (
              <button key={offer[0]} type="button" class="offer" onClick={() => take(offer)}>
                <strong>{offer[0]}</strong> <span>{offer[1]}</span>
              </button>
            ))}
          </section>
        ))}
      {busy.value && <Waiting>Making the file…</Waiting>}
      <Trouble error={error.value} />
    </div>
  );
}

export function ExportButton(props: Props) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button icon="export" aria-haspopup="dialog" title="Export" onClick={() => setOpen(true)}>
        Export
      </Button>
      <Dialog title="Export" open={open} onClose={close}>
        <Offers {...props} onDone={close} />
      </Dialog>
    </>
  );
}
