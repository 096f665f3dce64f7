import { beginLogin, endLogin, loginUnderWay } from "../account/browser.ts";
import { accountIdOf } from "../account/people.ts";
import type { Command, CommandContext } from "../cli/command.ts";
import { createLifetime } from "../cli/lifetime.ts";
import { isSignedIn } from "../computer/context.ts";
import { changeSettings } from "../computer/settings.ts";

const loginLifetimeMs = 15 * 60_000;

const exitCodes: Record<string, number> = { signed_in: 0, signing_in: 2 };

const termsNotAccepted = {
  status: "access_denied",
  reason: "terms_not_accepted",
  message: "accept the terms",
  url: "https://example.com/terms",
};

function answer<State extends { status: string }>({ process }: CommandContext, state: State) {
  process.setExitCode(exitCodes[state.status] ?? 1);
  return state;
}

/** The sign-in state, after applying what the `login` setting says the user did in the browser. */
function settle(context: CommandContext) {
  const { home, user, settings } = context;
  if (!isSignedIn(context)) {
    if (user === "" || !loginUnderWay(home)) return { status: "signed_out" };
    if (settings.login === "pending") return { status: "signing_in" };
    if (settings.login === "access_denied") return termsNotAccepted;
    if (settings.login !== "approved") return { status: settings.login };
    changeSettings(home, { signedOut: false });
  }
  endLogin(home);
  const login = settings.accountLogin === "reported" ? user : undefined;
  return { status: "signed_in", account: { account_id: accountIdOf(user), login } };
}

const hasEnded = ({ status }: { status: string }) => ["cancelled", "expired"].includes(status);

async function finishLogin(initial: CommandContext) {
  for await (const context of createLifetime(initial).wakeUps()) {
    const state = settle(context);
    if (hasEnded(state)) endLogin(context.home);
    if (state.status !== "signing_in") return answer(context, state);
  }
  return answer(initial, { status: "cancelled" });
}

export const authStatus: Command = {
  anonymous: true,
  run(context) {
    const state = settle(context);
    if (!hasEnded(state)) return answer(context, state);
    endLogin(context.home);
    return answer(context, { status: "signed_out" });
  },
};

export const authLogin: Command = {
  anonymous: true,
  flags: ["no-wait"],
  run(context, args) {
    const state = settle(context);
    if (["signed_in", "access_denied"].includes(state.status)) return answer(context, state);
    const { pid } = context.process;
    const login = { id: `login_${pid}`, url: `https://example.com/login/${pid}` };
    beginLogin(context.home, login);
    if (!args.has("no-wait")) return finishLogin(context);
    const expiresAt = new Date(Date.now() + loginLifetimeMs).toISOString();
    return { status: "pending", login_id: login.id, url: login.url, expires_at: expiresAt };
  },
};

export const authWait: Command = { anonymous: true, positionals: ["LOGIN_ID"], run: finishLogin };
