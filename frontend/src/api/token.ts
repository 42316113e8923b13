/** The token in a link: `#token=…`, perhaps among other things, as in `#follow&token=…`. */

const KEY = "token=";

/** The rest is kept letter for letter, which URLSearchParams would not do. */
export function splitToken(fragment: string): { token: string | null; rest: string } {
  const parts = fragment.replace(/^#/, "").split("&");
  const token = parts.find((part) => part.startsWith(KEY))?.slice(KEY.length) ?? null;
  const rest = parts.filter((part) => part && !part.startsWith(KEY)).join("&");
  return { token, rest: rest && `#${rest}` };
}

/** Takes it out of the address, and so out of the tab's history. */
export function takeToken(): string | null {
  const { token, rest } = splitToken(location.hash);
  if (token !== null) history.replaceState(null, "", location.pathname + location.search + rest);
  return token;
}
