import { checkSetup, inertLine, type SetupCheck } from "@delta-bridge/session";
import { openEnvironment, type CommonOptions } from "./environment.ts";
import { print, printJson } from "./output.ts";

const LABELS = {
  cli: "Delta CLI",
  contract: "Contract",
  account: "Account",
  organization: "Organization",
};

function describe(check: SetupCheck): string {
  const label = LABELS[check.name];
  switch (check.status) {
    case "ok":
      return `✓ ${label}: ${inertLine(check.detail)}`;
    case "failed":
      return `✗ ${label}: ${check.problem.cause}\n  ${check.problem.cure}`;
    case "skipped":
      return `- ${label}: not checked`;
  }
}

export async function doctor(flags: CommonOptions, signal: AbortSignal): Promise<void> {
  const { delta } = await openEnvironment(flags);
  const checks = await checkSetup(delta, { signal });
  const error = checks.find((check) => check.status === "failed")?.problem;

  if (flags.json) printJson({ ok: !error, checks, error });
  else print(...checks.map(describe), ...(error ? [] : ["", "Ready to share."]));
  if (error) process.exitCode = 1;
}
