import type { DeltaCli } from "@delta-bridge/delta-cli";
import { refusal, toSessionError } from "../problems.ts";
import { accountOf } from "./account.ts";

export interface SignInOptions {
  /** Gets the web page on which the user signs in. Not called if they already are. */
  openUrl: (url: string) => void;
  signal?: AbortSignal;
}

/** Signs in to Delta through the browser. Resolves to the account's login. */
export async function signIn(delta: DeltaCli, { openUrl, signal }: SignInOptions): Promise<string> {
  try {
    let auth = await delta.authLogin({ signal });
    if (auth.status === "pending") {
      // Any other scheme could start a program.
      if (!auth.url.startsWith("https://")) {
        const cause = "Delta's sign-in address is not a secure web page.";
        throw refusal("bad_login_url", cause, "Sign in from the Delta app.");
      }
      openUrl(auth.url);
      auth = await delta.authWait(auth.login_id, { signal });
    }
    if (auth.status === "expired" || auth.status === "cancelled") {
      const cause = `The sign-in ${auth.status === "expired" ? "expired" : "was cancelled"}.`;
      throw refusal("login_ended", cause, "Sign in again.");
    }
    return accountOf(auth).login;
  } catch (error) {
    throw toSessionError(error);
  }
}
