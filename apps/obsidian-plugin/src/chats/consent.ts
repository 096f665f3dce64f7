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

/** How sessions ask and warn the user. */
export function createConsent({ dialogs, delta, privacy, automatic }: ConsentOptions): Consent {
  const warned = new Set<string>();

  /** Every chat in a folder finds the same things. */
  function onWarning(warning: Problem) {
    if (!warned.has(warning.cause)) showProblem(warning);
    warned.add(warning.cause);
  }

  async function confirmPolicy(policy: RecordingPolicy) {
    // Without Delta, the id has to do. Sharing then says what is wrong.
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
