import { COMPARE_KEYS } from "../compare/keys";
import { Dialog } from "../controls/Dialog";
import { CheckField } from "../controls/fields";
import { IconButton } from "../controls/Icon";
import { DESIGN_KEYS } from "../design/keys";
import { keyHelpOpen, keysEnabled, openKeyHelp, SHORTCUTS } from "../train/keys";
import { currentView } from "./navigation";
import type { ViewName } from "./place";

const BOARD_KEYS = [
  { shown: "Arrows", does: "On the board: choose a cell (Shift for ten)" },
  { shown: "Enter", does: "On the board: tell a screen reader of the cell again" },
  { shown: "+ − 0", does: "On the board: zoom in, out, to fit" },
];

const DESIGN_FILE_KEYS = [{ shown: "Ctrl S", does: "Save to the library" }];
const PAGE_KEYS = [{ shown: "Ctrl V", does: "Import a maze, a picture or a share link" }];

type Keys = { shown: string; does: string }[];

const KEYS_OF: Partial<Record<ViewName, Keys>> = {
  design: [
    ...DESIGN_KEYS,
    ...BOARD_KEYS.filter(({ shown }) => shown !== "Enter"),
    ...DESIGN_FILE_KEYS,
    ...PAGE_KEYS,
  ],
  train: [...SHORTCUTS, ...BOARD_KEYS, ...PAGE_KEYS],
  compare: [...COMPARE_KEYS, ...BOARD_KEYS, ...PAGE_KEYS],
  library: PAGE_KEYS,
  lessons: [...SHORTCUTS, ...BOARD_KEYS],
  class: PAGE_KEYS,
};

/** `keys` are those of a view whose code is fetched only when it opens. */
export function KeyHelp({ keys = KEYS_OF[currentView.value] }: { keys?: Keys }) {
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
          {keys?.map(({ shown, does }) => (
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
