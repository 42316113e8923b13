/** A share link's payload: JSON, compressed, in base64url, after `#share=`. */
import { type Bytes, deflate, inflate, TooLarge } from "../files/deflate";

/** Browsers take far longer addresses, but little that carries a link does. */
export const LONGEST_PAYLOAD = 32_000;
/** Room for a million cells of any script, and no more: a link may come from anyone. */
const MOST_BYTES = 8 * 2 ** 20;

const DAMAGED = "It is damaged, or was cut short on its way. Ask for it again, or for the file.";

const toBase64url = (bytes: Bytes) =>
  btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

const fromBase64url = (text: string) =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));

/** Null if it is too large for a link. */
export async function packPayload(contents: object): Promise<string | null> {
  const json = JSON.stringify(contents);
  if (new Blob([json]).size > MOST_BYTES) return null;
  const bytes = await deflate(json);
  return bytes.length > (LONGEST_PAYLOAD * 3) / 4 ? null : toBase64url(bytes);
}

/** What comes out is whatever the link's maker put in, and must still be checked. */
export async function unpackPayload(payload: string): Promise<Record<string, unknown>> {
  try {
    if (payload.length > LONGEST_PAYLOAD) throw new TooLarge();
    const contents = JSON.parse(await inflate(fromBase64url(payload), MOST_BYTES));
    if (contents.world) return contents;
  } catch (error) {
    if (error instanceof TooLarge) throw new Error("It holds more than a link may.");
  }
  throw new Error(DAMAGED);
}

/** The payload, if the text is a link, whatever host it names. Mail may have wrapped its lines. */
export function payloadIn(text: string): string | null {
  const found = text.match(/^\s*[^\s#{]*#share=([\s\w-]*)/);
  return found && (found[1] ?? "").replace(/\s/g, "");
}
