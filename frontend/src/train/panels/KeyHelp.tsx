import { Dialog } from "../../controls/Dialog";
import { CheckField } from "../../controls/fields";
import { IconButton } from "../../controls/Icon";
import { keyHelpOpen, keysEnabled, openKeyHelp, SHORTCUTS } from "../keys";

const BOARD_KEYS = [
  { shown: "Arrows", does: "On the board: choose a cell (Shift for ten)" },
  { shown: "+ − 0", does: "On the board: zoom in, out, to fit" },
];

export function KeyHelp() {
  return (
    <>
      <IconButton icon="keys" label="Keyboard shortcuts" onClick={openKeyHelp} />
      <Dialog
        title="Keys"
        open={keyHelpOpen.value}
        onClose={() => {
          keyHelpOpen.value = false;
        }}
      >
        <dl class="key-list">
          {[...SHORTCUTS, ...BOARD_KEYS].map(({ shown, does }) => (
            <div key={shown}>
              <dt>
                <kbd>{shown}</kbd>
              </dt>
              <dd>{does}</dd>
            </div>
          ))}
        </dl>
        <CheckField
          label="Use single-key shortcuts"
          value={keysEnabled.value}
          onChange={(enabled) => {
            keysEnabled.value = enabled;
          }}
        />
      </Dialog>
    </>
  );
}
