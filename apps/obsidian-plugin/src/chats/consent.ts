import type { DeltaCli } from "@delta-bridge/delta-cli";
import {
  type AutomaticRecording,
  type Privacy,
  type Problem,
  type RecordingPolicy,
  sendsOf,
  type SessionOptions,
} from "@delta-bridge/session";
import { aboutTrust } from "../join/text.ts";
import { aboutPolicy } from "../settings/text.ts";
import type { Dialogs } from "../ui/dialogs.ts";
import { showProblem } from "../ui/problem.ts";

interface ConsentOptions {
  dialogs: Dialogs;
  delta: DeltaCli;
  privacy: () => Privacy;
  automatic: AutomaticRecording;
}

type Consent = Required<Pick<SessionOptions, "confirmTrust" | "onWarning" | "shareNewChats">>;

/** The callbacks through which sessions ask and warn the user. */
export function createConsent({ dialogs, delta, privacy, automatic }: ConsentOptions): Consent {
  const warned = new Set<string>();

  /** Shows each warning once, although every chat in a folder reports the same ones. */
  function onWarning(warning: Problem) {
    if (!warned.has(warning.cause)) showProblem(warning);
    warned.add(warning.cause);
  }

  async function confirmPolicy(policy: RecordingPolicy) {
    // If Delta cannot be reached, show the organization's id. Sharing will report the error.
    const listed = await delta.listOrganizations().catch(() => undefined);
    const name = listed?.organizations.find(({ id }) => id === policy.organization)?.name;
    return dialogs.ask(aboutPolicy(policy, sendsOf(privacy()), name));
  }

  return {
    onWarning,
    confirmTrust: (question, signal) => dialogs.ask(aboutTrust(question), signal),
    shareNewChats: () => automatic.decide({ confirmPolicy, onWarning }),
  };
}
