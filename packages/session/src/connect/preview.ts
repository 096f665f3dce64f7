import { resolve } from "node:path";
import { sendsOf } from "@delta-bridge/acp-records";
import type { ShareOptions, SharePreview } from "../api.ts";
import type { Context } from "../context.ts";
import { isConnected, type Binding } from "../device/binding.ts";
import { preflightFor } from "../files/consent.ts";
import { neighbourNotices } from "../files/neighbours.ts";
import { cautionsFor } from "../privacy/cautions.ts";
import { chosen } from "../privacy/choice.ts";
import { rehearseExport } from "../record/rehearsal.ts";
import { chooseOrganization, signedInAccount } from "./account.ts";
import type { Connection } from "./connection.ts";
import { exportsHistory, includesPast } from "./share.ts";

const NOTICES = {
  always: [
    "Even a private thread is uploaded to Delta's servers.",
    "Secrets that can be recognised are masked, but a reply can quote or retell anything that the agent has read.",
  ],
  files: [
    "Files upload as they are: nothing in them is masked.",
    "Whoever can open the thread gets the repository's history, and its other Delta worktrees.",
    "They can also write to this folder: their changes appear on your disk.",
  ],
  unsharing:
    "Unsharing deletes nothing. Delta keeps the thread, invited people keep their access, others who have opened it may too, and anyone may have kept a copy.",
  nobody: "Your organization is a personal one with no other members. Invite people to reach them.",
};

const sendsPast = (context: Context, binding: Binding | undefined, options: ShareOptions) =>
  includesPast(options, binding) && exportsHistory(context, binding);

/** A chat that is being recorded keeps its files, and a wider audience gets them too. */
const folderFor = (binding: Binding | undefined, { files }: ShareOptions) =>
  files ?? (binding && isConnected(binding) ? binding.checkout?.directory : undefined);

/** What the user should hear before a share with these options. */
export function cautionsOf(
  context: Context,
  connection: Connection | undefined,
  options: ShareOptions,
  signal: AbortSignal,
) {
  const binding = connection?.binding.value;
  const withPast = sendsPast(context, binding, options);
  return cautionsFor(context, { binding, withPast, folder: folderFor(binding, options) }, signal);
}

/** What sharing with these options would send, and to whom. */
export async function preview(
  context: Context,
  connection: Connection | undefined,
  options: ShareOptions,
  signal: AbortSignal,
): Promise<SharePreview> {
  const { delta } = context;
  const binding = connection?.binding.value;
  const { login } = await signedInAccount(delta, signal);
  const wanted = binding?.organization ?? options.organization;
  const { id, name, personal } = await chooseOrganization(delta, wanted, signal);
  const organization = { id, name, isPersonal: personal ?? name === `${login}'s Organization` };
  const now = binding?.isUnsharePending ? undefined : binding?.visibility;
  const isOpen = [options.visibility, now].includes("organization");
  const visibility = now === "unlisted" ? now : isOpen ? "organization" : "private";
  const asked = [binding?.invited, binding?.inviting, options.invite];
  const invited = [...new Set(asked.flatMap((emails) => emails ?? []))];

  const directory = folderFor(binding, options);
  const privacy = chosen(binding?.privacy, context.givenPrivacy(), options.everything);
  const folder =
    directory === undefined ? undefined : { directory: resolve(directory), isSyncing: false };
  const asShared = { ...context, privacy: () => privacy, sharedFolder: () => folder };
  const sent = sendsPast(context, binding, options)
    ? await rehearseExport(asShared, connection?.writer, signal)
    : { entries: [], masked: [] };
  const warnings = await cautionsOf(context, connection, options, signal);
  const cautions = warnings.map(({ cause, cure }) => `${cause} ${cure}`);
  const files = directory === undefined ? null : await preflightFor(context, directory, { signal });

  return {
    audience: { visibility, invited, organization },
    sends: sendsOf(privacy),
    ...sent,
    files,
    cautions,
    notices: [
      ...cautions,
      ...(isOpen && organization.isPersonal && invited.length === 0 ? [NOTICES.nobody] : []),
      ...(files?.kind === "ready" ? await neighbourNotices(context, files.directory, binding) : []),
      ...NOTICES.always,
      ...(files ? NOTICES.files : []),
      NOTICES.unsharing,
    ],
  };
}
