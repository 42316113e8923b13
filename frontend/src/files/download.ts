const LONGEST_STEM = 60;
/** Long enough for any browser to have begun the download. */
const KEEP_URL_MS = 60_000;

/** Letters and digits of any script are kept; nothing else is safe on every file system. */
export function fileStem(name: string | undefined): string {
  const words = (name ?? "").toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["world"];
  return [...words.join("-")].slice(0, LONGEST_STEM).join("");
}

export function download(content: Blob, fileName: string) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
