import type { DeltaCli } from "@delta-bridge/delta-cli";
import { canonical } from "../files/disk.ts";
import { checkoutAround } from "../files/git/own-repository.ts";
import { findGit } from "../files/git/run.ts";
import { explain, type Problem } from "../problems.ts";
import { chooseOrganization, signedInAccount } from "./account.ts";

const NAMES = ["cli", "contract", "account", "organization"] as const;

/** The result of checking one thing that sharing needs. */
export type SetupCheck = { name: (typeof NAMES)[number] } & (
  { status: "ok"; detail: string } | { status: "failed"; problem: Problem } | { status: "skipped" }
);

/** Checks all that sharing needs, in order. The checks after a failed one are skipped. */
export async function checkSetup(
  delta: DeltaCli,
  { signal }: { signal?: AbortSignal } = {},
): Promise<SetupCheck[]> {
  const details: string[] = [];
  let problem: Problem | undefined;
  try {
    const { path, contract } = await delta.locate({ signal });
    details.push(path, `version ${contract}`);
    details.push((await signedInAccount(delta, signal)).login);
    details.push((await chooseOrganization(delta, undefined, signal)).name);
  } catch (error) {
    problem = explain(error);
    if (["delta_too_old", "delta_too_new"].includes(problem.code)) details.push("found");
  }
  return NAMES.map((name, index) => {
    const detail = details[index];
    if (detail !== undefined) return { name, status: "ok", detail };
    return problem && index === details.length
      ? { name, status: "failed", problem }
      : { name, status: "skipped" };
  });
}

/** Whether Git runs, and whether a folder is the top of a checkout. Only sharing files needs Git. */
export async function checkGit(directory: string): Promise<"missing" | "none" | "nested" | "top"> {
  try {
    await findGit();
  } catch {
    return "missing";
  }
  const folder = canonical(directory);
  const { top } = (await checkoutAround(folder)) ?? {};
  return top === undefined ? "none" : top === folder ? "top" : "nested";
}
