/** A whole run as a file, to open on another Gridlab. */
import { importRun } from "../api/files";
import { go } from "../shell/navigation";
import { announce, complain } from "../shell/toasts";

export const RUN_SUFFIX = ".gridlab";

export const isRunFile = ({ name }: File) => name.toLowerCase().endsWith(RUN_SUFFIX);

export async function openRunFile(file: File) {
  try {
    const { id } = await importRun(file);
    go({ view: "train", run: id });
    announce(`Opened the run in ${file.name}.`);
  } catch (error) {
    complain(`${file.name}:`, error);
  }
}
