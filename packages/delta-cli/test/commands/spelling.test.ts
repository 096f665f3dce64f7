import { expect, it } from "vitest";
import { envelope, failureOf, print, producer, record, scriptedDelta } from "../support/scripts.ts";

const PRODUCER = "--source test --external-id session-1";
const intent = { organization: "O", visibility: "private" };
const child = (worktrees) => ({ ...producer, parent: { thread: "T", name: "N", worktrees } });

it.each([
  ["auth status", (d) => d.authStatus()],
  ["auth login --no-wait", (d) => d.authLogin()],
  ["auth wait L", (d) => d.authWait("L")],
  ["org list", (d) => d.listOrganizations()],
  ["org current", (d) => d.currentOrganization()],
  ["org create -- Acme", (d) => d.createOrganization("Acme")],
  ["org invite --org O -- a b", (d) => d.inviteToOrganization(["a", "b"], { organization: "O" })],
  ["org switch -- O", (d) => d.switchOrganization("O")],
  [
    `thread create ${PRODUCER} --organization O --visibility private`,
    (d) => d.createThread({ ...producer, intent }),
  ],
  [
    `thread create ${PRODUCER} --parent T --name N --shared-worktrees`,
    (d) => d.createThread(child("shared")),
  ],
  [
    `thread create ${PRODUCER} --parent T --name N --isolated-worktrees`,
    (d) => d.createThread(child("isolated")),
  ],
  ["thread share T --visibility organization", (d) => d.shareThread("T")],
  ["thread unshare T", (d) => d.unshareThread("T")],
  ["thread invite T -- a b", (d) => d.invite("T", ["a", "b"])],
  [`thread status T ${PRODUCER}`, (d) => d.status("T", producer)],
  [
    `thread append T ${PRODUCER} --producer-name N --acknowledge local`,
    (d) => d.append("T", [record(1)], { ...producer, producerName: "N", acknowledge: "local" }),
  ],
  [
    `thread watch T ${PRODUCER} --participate N --owner-pid 42`,
    (d) => Array.fromAsync(d.watch("T", { producer, participate: "N", ownerPid: 42 })),
  ],
  ["thread stop T", (d) => d.stopThread("T")],
  ["thread fork T --name N", (d) => d.forkThread("T", { name: "N" })],
  ["thread discard T --force", (d) => d.discardThread("T")],
  ["thread merge C --into T", (d) => d.mergeThread("C", "T")],
  ["thread list", (d) => d.listThreads()],
  ["thread mount T --owner me --join", (d) => d.mountThread("T", { owner: "me", join: true })],
  ["worktree create /repo", (d) => d.createWorktree("/repo")],
  ["worktree list", (d) => d.listWorktrees()],
  ["worktree attach R --thread T", (d) => d.attachWorktree("R", "T")],
  ["worktree detach R --thread T", (d) => d.detachWorktree("R", "T")],
  ["worktree mount R /repo --existing-checkout", (d) => d.mountWorktree("R", "/repo")],
])("runs delta --json %s and passes on its failure", async (expected, call) => {
  const { delta, lines } = scriptedDelta(`${print(envelope("wrong_account", false))}; exit 1`);
  expect((await failureOf(call(delta))).code).toBe("wrong_account");
  expect(lines("arguments")).toEqual(["--json", ...expected.split(" ")]);
});
