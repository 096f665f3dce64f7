import type { DeltaCli } from "@delta-bridge/delta-cli";
import { canonical } from "../files/disk.ts";
import { checkoutAround } from "../files/git/own-repository.ts";
import { findGit } from "../files/git/run.ts";
import { explain, type Problem } from "../problems.ts";
import { chooseOrganization, organizationsOf, signedInAccount } from "./account.ts";

const NAMES = ["cli", "contract", "account", "organization"] as const;

/** The result of checking one thing that sharing needs. */
export type SetupCheck = { name: (typeof NAMES)[number] } & (
  | {
      status: "ok";
      detail: string;
      /** Only for `organization`: whether it is a personal one, and whether the user is in any team. */
      isPersonal?: boolean;
      hasTeam?: boolean;
    }
  | { status: "failed"; problem: Problem }
  | { status: "skipped" }
);

/** Checks all that sharing needs, in order. The checks after a failed one are skipped. */
export async function checkSetup(
  delta: DeltaCli,
  { signal }: { signal?: AbortSignal } = {},
): Promise<SetupCheck[]> {
  const details: string[] = [];
  let problem: Problem | undefined;
  let teams: { isPersonal: boolean; hasTeam: boolean } | undefined;
  try {
    const { path, contract } = await delta.locate({ signal });
    details.push(path, `version ${contract}`);
    const { login } = await signedInAccount(delta, signal);
    details.push(login);
    const organizations = await organizationsOf(delta, login, signal);
    const { name, isPersonal } = chooseOrganization(organizations);
    details.push(name);
    teams = { isPersonal, hasTeam: organizations.some((each) => !each.isPersonal) };
  } catch (error) {
    problem = explain(error);
    if (["delta_too_old", "delta_too_new"].includes(problem.code)) details.push("found");
  }
  return NAMES.map((name, index) => {
    const detail = details[index];
    if (detail !== undefined)
      return { name, status: "ok", detail, ...(name === "organization" && teams) };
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
