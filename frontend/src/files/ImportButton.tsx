import { Button } from "../shell/parts";
import { openImport } from "./importing";

export function ImportButton() {
  return (
    <Button icon="import" aria-haspopup="dialog" title="Import a maze" onClick={openImport}>
      Import
    </Button>
  );
}
