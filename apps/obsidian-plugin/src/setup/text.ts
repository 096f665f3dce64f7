import type { Capabilities } from "@delta-bridge/bojubot-adapter";
import type { Problem, SessionState, SetupCheck } from "@delta-bridge/session";
import { connectedOf, filesOf, problemOf } from "../chats/state.ts";
import { teamsButton } from "../teams/text.ts";
import type { Fact } from "../ui/words.ts";

/** What the setup check found. */
export interface Setup {
  bojubot: { capabilities: Capabilities } | { problem: Problem };
  delta: SetupCheck[];
  git: "found" | "missing";
}

/** What is lost where BojuBot lacks a capability. */
const COSTS: Record<keyof Capabilities, string> = {
  typedText: "Your prompts appear in threads as placeholders.",
  rawStream: "Threads get no live thinking or helper agents, and few failed steps are marked.",
  stopSignal: "A turn that crashes is shown as stopped.",
  busyState: "A turn that began before Delta Bridge loaded is noticed late.",
  stop: "Your agent is not stopped when a teammate takes over.",
  holdPrompts: "Teammates' messages do not reach your agent, and joining is without files.",
  startAfresh: "Threads can be followed but not joined, and a folder cannot get a chat of its own.",
};

const CHECKS: Record<SetupCheck["name"], string> = {
  cli: "Delta",
  contract: "Delta's version",
  account: "Account",
  organization: "Organization",
};

const GIT: Record<Setup["git"], Fact> = {
  found: { icon: "check", text: "Git: installed, so folders can be shared." },
  missing: {
    icon: "info",
    text: "Git: not installed. Chats and notes can be shared, but folders need it. You can get it at ",
    link: "https://git-scm.com",
  },
};

const passed = (text: string): Fact => ({ icon: "check", text });
const failed = (name: string): Fact => ({ icon: "x", text: `${name}: see below.`, caution: true });

const missingOf = (capabilities: Capabilities) =>
  (Object.keys(COSTS) as (keyof Capabilities)[]).filter((name) => !capabilities[name]);

function bojubotFacts({ bojubot }: Setup): Fact[] {
  if ("problem" in bojubot) return [failed("BojuBot")];
  const missing = missingOf(bojubot.capabilities);
  return [
    passed(`BojuBot: ${missing.length > 0 ? "works, within these limits." : "fully supported."}`),
    ...missing.map((name) => ({ icon: "triangle-alert", text: COSTS[name], caution: true })),
  ];
}

function deltaFact(check: SetupCheck): Fact {
  const name = CHECKS[check.name];
  if (check.status === "ok")
    return passed(`${name}: ${check.name === "cli" ? "installed." : check.detail}`);
  return check.status === "failed"
    ? failed(name)
    : { icon: "minus", text: `${name}: not checked.` };
}

export const setupFacts = (setup: Setup): Fact[] => [
  ...bojubotFacts(setup),
  ...setup.delta
    .filter(({ name, status }) => name !== "contract" || status === "failed")
    .map(deltaFact),
  GIT[setup.git],
];

/** The row that opens the teams dialog. Undefined unless the user is signed in. */
export function teamsOffer({ delta }: Setup): { text: string; button: string } | undefined {
  const check = delta.find(({ name }) => name === "organization");
  if (!check || check.status === "skipped") return undefined;
  if (check.status === "ok" && check.isPersonal) {
    const text = "Your organization is a personal one, with no other members.";
    return { text, button: teamsButton(check.hasTeam === true) };
  }
  const text = "Invite people, create a team, or select another organization.";
  return { text, button: teamsButton(true) };
}

/** What stands in the way of sharing. */
export const setupProblems = ({ bojubot, delta }: Setup): Problem[] =>
  [bojubot, ...delta].flatMap((check) => ("problem" in check ? check.problem : []));

/**
 * A report with only versions, codes and counts. Error texts could contain a name, a title or a
 * path.
 */
export function diagnostics(
  { bojubot, delta, git }: Setup,
  versions: Record<string, string | undefined>,
  states: (SessionState | undefined)[],
): string {
  const outcome = (check: SetupCheck) => {
    if (check.status === "failed") return check.problem.code;
    return check.status === "ok" && check.name === "contract" ? check.detail : check.status;
  };
  const report = {
    ...versions,
    bojubot: "problem" in bojubot ? bojubot.problem.code : bojubot.capabilities,
    ...Object.fromEntries(delta.map((check) => [check.name, outcome(check)])),
    git,
    chats: states.map((state) => ({
      state: state?.kind,
      problem: problemOf(state)?.code,
      unsent: connectedOf(state)?.unsent,
      upload: connectedOf(state)?.upload,
      files: filesOf(state).kind,
    })),
  };
  return JSON.stringify(report, null, 2);
}

/** Why the dialog opens: to look, to sign in at once, or on the way to a first share. */
export type SetupPurpose = "check" | "sign-in" | "share";
