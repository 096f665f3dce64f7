import type { DeltaCli } from "@delta-bridge/delta-cli";
import {
  checkSetup,
  PROBE_NOTICE,
  probeDelta,
  probeText,
  type SetupCheck,
} from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import manifest from "../package.json" with { type: "json" };
import { openEnvironment, type CommonOptions } from "./environment.ts";
import { note, print, printJson, styled, type Text } from "./output.ts";
import { withProgress } from "./progress.ts";
import { askConsent } from "./share/consent.ts";
import { CREATE_HINT, SELECT_HINT } from "./team/team.ts";

export interface DoctorFlags extends CommonOptions {
  probe?: boolean;
  yes?: boolean;
}

const LABELS = {
  cli: "Delta CLI",
  contract: "Contract",
  account: "Account",
  organization: "Organization",
};

function describe(check: SetupCheck): Text[] {
  const label = LABELS[check.name];
  switch (check.status) {
    case "ok":
      return [
        styled("green", `✓ ${label}: ${inertLine(check.detail)}`),
        ...(check.isPersonal
          ? [`  It has no other members. ${check.hasTeam ? SELECT_HINT : CREATE_HINT}`]
          : []),
      ];
    case "failed":
      return [styled("red", `✗ ${label}: ${check.problem.cause}`), `  ${check.problem.cure}`];
    case "skipped":
      return [styled("dim", `- ${label}: not checked`)];
  }
}

/** Only the report goes to stdout, so that all of stdout can be pasted. */
async function probe(delta: DeltaCli, flags: DoctorFlags, signal: AbortSignal): Promise<void> {
  if (flags.emulator) note("This probes the emulator: nothing below reaches the real Delta.");
  if (!flags.yes) {
    note(...Object.values(PROBE_NOTICE).map((sentences) => `- ${sentences}`));
    await askConsent("Probe Delta?", "Delta was not probed", signal, "probe");
  }
  let progress: string | undefined;
  const report = await withProgress(
    () => (signal.aborted ? "Stopping and clearing up" : progress),
    probeDelta(delta, {
      signal,
      onQuestion: ({ topic, number, total }) =>
        (progress = `Question ${number} of ${total}: ${topic}`),
    }),
  );

  const program = `delta-bridge ${manifest.version}${flags.emulator ? ", on the emulator" : ""}`;
  if (flags.json) printJson({ program, ...report });
  else {
    print(probeText(report, program));
    note("", ...report.remains);
  }
  if (!report.ok || report.isStopped) process.exitCode = 1;
}

export async function doctor(flags: DoctorFlags, signal: AbortSignal): Promise<void> {
  const { delta } = await openEnvironment(flags);
  // Skip the checks: they print the account and Delta's path, which must stay out of a report.
  if (flags.probe) return probe(delta, flags, signal);
  const checks = await checkSetup(delta, { signal });
  signal.throwIfAborted();
  const error = checks.find((check) => check.status === "failed")?.problem;

  if (flags.json) printJson({ ok: !error, checks, error });
  else print(...checks.flatMap(describe), ...(error ? [] : ["", "Ready to share."]));
  if (error) process.exitCode = 1;
}
