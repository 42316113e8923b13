/** Who the page is to the server. In shared mode a link's token becomes a cookie here. */
import { computed, signal } from "@preact/signals";
import { complain } from "../shell/toasts";
import { RETRY_MS } from "./answered";
import { answer, http } from "./client";
import { hasStatus, messageOf } from "./refusal";
import type { components } from "./schema";
import { takeToken } from "./token";

export type Session = components["schemas"]["Session"];

export interface Bar {
  why: "no-link" | "old-link" | "full" | "refused" | "removed" | "replaced" | "signed-out";
  /** The server's own words. */
  detail?: string;
}

/** Null until the server has said, and for somebody whom it does not know. */
export const session = signal<Session | null>(null);
/** Why the page is shut out, if it is. */
export const barred = signal<Bar | null>(null);

/** The server is in shared mode. Without it nobody is a teacher or a student. */
export const inClass = computed(() => session.value?.shared === true);
export const isTeacher = computed(() => inClass.value && session.value?.role === "teacher");
export const isStudent = computed(() => inClass.value && session.value?.role === "student");

export const isMine = (owner: string) => !inClass.value || owner === session.value?.id;
export const mayChange = (owner: string) => isTeacher.value || isMine(owner);

const PATH = "/api/session";

/** Settles once any link has been redeemed. Requests made with `http` wait for it by themselves. */
let redeeming: Promise<unknown> = Promise.resolve();

/** A whole class may arrive at once, or before the server is up. */
async function persistently(ask: () => Promise<Session>): Promise<Session> {
  try {
    return await ask();
  } catch (error) {
    if (![0, 429, 502, 503].some((status) => hasStatus(error, status))) throw error;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return persistently(ask);
  }
}

const getSession = () => answer<Session>(http.GET(PATH));

function shutOut() {
  const why = isStudent.value ? "removed" : isTeacher.value ? "replaced" : "no-link";
  barred.value ??= { why };
}

/** Asks who this is. A websocket's refusal does not say why, so a stream that drops calls this. */
export async function checkSession() {
  try {
    session.value = await persistently(getSession);
  } catch (error) {
    if (hasStatus(error, 401)) shutOut();
  }
}

async function redeem(token: string) {
  const headers = { Authorization: `Bearer ${encodeURIComponent(token)}` };
  try {
    session.value = await persistently(() => answer<Session>(http.POST(PATH, { headers })));
  } catch (error) {
    session.value = await getSession().catch(() => null);
    const why = hasStatus(error, 401) ? "old-link" : hasStatus(error, 409) ? "full" : "refused";
    if (!session.value) barred.value = { why, detail: messageOf(error) };
    else if (why !== "old-link") complain("That link was not used.", error);
    else complain("That link no longer works.", "You are still signed in as before.");
  }
}

/** What the page holds was fetched for whoever it was before, so a new person gets a new page. */
async function redeemPasted() {
  const token = takeToken();
  if (token === null) return;
  const [before, wanted] = [barred.value ? null : session.value?.id, location.href];
  redeeming = redeem(token);
  await redeeming;
  if (!session.value || session.value.id === before) return;
  history.replaceState(null, "", wanted);
  location.reload();
}

/** Comes before any request. A visit without a link waits for nothing. */
export function startSession() {
  http.use({
    onRequest: async ({ schemaPath }) => void (schemaPath === PATH || (await redeeming)),
    onResponse({ schemaPath, response }) {
      if (response.status === 401 && schemaPath !== PATH) shutOut();
    },
  });
  const token = takeToken();
  if (token === null) checkSession();
  else redeeming = redeem(token);
  addEventListener("popstate", redeemPasted);
}

export async function rename(name: string) {
  session.value = await answer<Session>(http.PATCH(PATH, { body: { name } }));
}

export const newScriptToken = () => answer<{ token: string }>(http.POST("/api/session/token"));

export async function signOut() {
  await answer(http.DELETE(PATH));
  barred.value = { why: "signed-out" };
}
