import { checkSetup, type SetupCheck } from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import { openEnvironment, type CommonOptions } from "./environment.ts";
import { print, printJson, styled, type Text } from "./output.ts";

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
      return [styled("green", `✓ ${label}: ${inertLine(check.detail)}`)];
    case "failed":
      return [styled("red", `✗ ${label}: ${check.problem.cause}`), `  ${check.problem.cure}`];
    case "skipped":
      return [styled("dim", `- ${label}: not checked`)];
  }
}

export async function doctor(flags: CommonOptions, signal: AbortSignal): Promise<void> {
  const { delta } = await openEnvironment(flags);
  const checks = await checkSetup(delta, { signal });
  signal.throwIfAborted();
  const error = checks.find((check) => check.status === "failed")?.problem;

  if (flags.json) printJson({ ok: !error, checks, error });
  else print(...checks.flatMap(describe), ...(error ? [] : ["", "Ready to share."]));
  if (error) process.exitCode = 1;
}
