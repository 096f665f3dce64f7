import { accountIdOf } from "../account/people.ts";
import type { Command, CommandContext } from "../cli/command.ts";
import { createLifetime } from "../cli/lifetime.ts";
import { isSignedIn, type Context } from "../computer/context.ts";
import { changeSettings } from "../computer/settings.ts";

const loginLifetimeMs = 15 * 60_000;

const signedIn = ({ user, settings }: Context) => ({
  status: "signed_in",
  account: {
    account_id: accountIdOf(user),
    login: settings.accountLogin === "reported" ? user : undefined,
  },
});

function notSignedIn({ process }: CommandContext, status: string, details = {}) {
  process.setExitCode(1);
  return { status, ...details };
}

async function finishLogin(initial: CommandContext) {
  for await (const context of createLifetime(initial).wakeUps()) {
    const { login } = context.settings;
    if (isSignedIn(context)) return signedIn(context);
    if (context.user === "") return notSignedIn(context, "signed_out");
    if (login === "approved") {
      changeSettings(context.home, { signedOut: false });
      return signedIn(context);
    }
    if (login === "access_denied") {
      const url = "https://example.com/terms";
      return notSignedIn(context, login, {
        reason: "terms_not_accepted",
        message: "accept the terms",
        url,
      });
    }
    if (login !== "pending") return notSignedIn(context, login);
  }
  return notSignedIn(initial, "cancelled");
}

export const authStatus: Command = {
  anonymous: true,
  run: (context) => (isSignedIn(context) ? signedIn(context) : notSignedIn(context, "signed_out")),
};

export const authLogin: Command = {
  anonymous: true,
  flags: ["no-wait"],
  run(context, args) {
    if (isSignedIn(context) || !args.has("no-wait")) return finishLogin(context);
    return {
      status: "pending",
      login_id: `login_${context.process.pid}`,
      url: `https://example.com/login/${context.process.pid}`,
      expires_at: new Date(Date.now() + loginLifetimeMs).toISOString(),
    };
  },
};

export const authWait: Command = { anonymous: true, positionals: ["LOGIN_ID"], run: finishLogin };
