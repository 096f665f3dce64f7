import type { DeltaCli } from "@delta-bridge/delta-cli";
import { systemClock, type Clock } from "@delta-bridge/outbox";
import { isPassing, refusal, toSessionError } from "../problems.ts";
import { accountOf, termsPageOf, type AuthState } from "./account.ts";

/** How `signIn` reaches the user. */
export interface SignInOptions {
  /**
   * Gets each web page that the user has to visit, to show its address. Open it only if `hasTab` is
   * false, since Delta opens the sign-in page by itself. Not called for someone who is signed in.
   */
  openUrl: (url: string, about: { page: "sign-in" | "terms"; hasTab: boolean }) => void;
  signal?: AbortSignal;
  clock?: Clock;
}

const POLL_MS = 2000;
const PATIENCE_MS = 15 * 60_000;

/** Any other scheme could start a program. */
function secure(url: string): string {
  if (url.startsWith("https://")) return url;
  const cause = "Delta's sign-in address is not a secure web page.";
  throw refusal("bad_login_url", cause, "Sign in from the Delta app.");
}

/** The sign-in goes on in the browser while Delta cannot be asked about it. */
function outlast(error: unknown): AuthState {
  if (isPassing(error)) return { status: "signing_in" };
  throw error;
}

/** No command waits for the terms to be accepted, so this asks again and again. */
async function untilSettled(
  delta: DeltaCli,
  first: AuthState,
  { openUrl, signal, clock = systemClock, hasTab }: SignInOptions & { hasTab: boolean },
): Promise<AuthState> {
  const untilMs = clock.now() + PATIENCE_MS;
  let wereTermsShown = false;
  for (let auth = first; ; auth = await delta.authStatus({ signal }).catch(outlast)) {
    const terms = termsPageOf(auth);
    if (!terms && auth.status !== "signing_in") return auth;
    if (clock.now() >= untilMs) return terms ? auth : { status: "expired" };
    if (terms && !wereTermsShown) {
      openUrl(secure(terms), { page: "terms", hasTab });
      wereTermsShown = true;
    }
    await clock.sleep(POLL_MS, signal);
  }
}

/** Signs in to Delta through the browser, terms included. Resolves to the account's login. */
export async function signIn(delta: DeltaCli, options: SignInOptions): Promise<string> {
  const { openUrl, signal } = options;
  try {
    let auth = await delta.authLogin({ signal });
    const hasTab = auth.status === "pending";
    if (auth.status === "pending") {
      openUrl(secure(auth.url), { page: "sign-in", hasTab });
      auth = await delta.authWait(auth.login_id, { signal }).catch(outlast);
    }
    auth = await untilSettled(delta, auth, { ...options, hasTab });
    if (auth.status === "expired" || auth.status === "cancelled") {
      const cause = `The sign-in ${auth.status === "expired" ? "expired" : "was cancelled"}.`;
      throw refusal("login_ended", cause, "Sign in again.");
    }
    return accountOf(auth).login;
  } catch (error) {
    throw toSessionError(error);
  }
}
