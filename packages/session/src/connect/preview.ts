import { sendsOf } from "@delta-bridge/acp-records";
import type { ShareOptions, SharePreview } from "../api.ts";
import type { Context } from "../context.ts";
import { isConnected, sharedFolderOf, type Binding } from "../device/binding.ts";
import { canonical } from "../files/disk.ts";
import { preflight } from "../files/preflight.ts";
import { CARRY_OVER } from "../files/upgrade.ts";
import { cautionsFor } from "../privacy/cautions.ts";
import { chosen } from "../privacy/choice.ts";
import { rehearseExport } from "../record/rehearsal.ts";
import { chooseOrganization, organizationsOf, signedInAccount } from "./account.ts";
import type { Connection } from "./connection.ts";
import { exportsHistory, includesPast } from "./share.ts";

const NOTICES = {
  always: [
    "Even a private thread is uploaded to Delta's servers.",
    "Secrets that can be recognised are masked, but a reply can quote or retell anything that the agent has read.",
  ],
  unsharing:
    "Unsharing deletes nothing. Delta keeps the thread, invited people keep their access, others who have opened it may too, and anyone may have kept a copy.",
  nobody:
    "Your organization is a personal one with no other members. Invite people to reach them, or create a team.",
};

const NOT_SYNCING = { flush: () => Promise.resolve(), isSynced: () => Promise.resolve(false) };

const sendsPast = (context: Context, binding: Binding | undefined, options: ShareOptions) =>
  includesPast(options, binding) && exportsHistory(context, binding);

/** A chat that is being recorded keeps its files, and a wider audience gets them too. */
const folderFor = (binding: Binding | undefined, { files }: ShareOptions) =>
  files ?? (binding && isConnected(binding) ? sharedFolderOf(binding) : undefined);

/** What the user should hear before a share with these options. */
export async function cautionsOf(
  context: Context,
  connection: Connection | undefined,
  options: ShareOptions,
  signal: AbortSignal,
) {
  const binding = connection?.binding.value;
  const withPast = sendsPast(context, binding, options);
  const folder = folderFor(binding, options);
  const cautions = await cautionsFor(context, { binding, withPast, folder }, signal);
  return binding?.checkout && options.files !== undefined ? [...cautions, CARRY_OVER] : cautions;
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
  const { login, id: accountId } = await signedInAccount(delta, signal);
  const wanted = binding?.organization ?? options.organization;
  const organizations = await organizationsOf(delta, login, signal);
  const { id, name, isPersonal } = chooseOrganization(organizations, wanted);
  const organization = { id, name, isPersonal };
  const now = binding?.isUnsharePending ? undefined : binding?.visibility;
  const isOpen = [options.visibility, now].includes("organization");
  const visibility = now === "unlisted" ? now : isOpen ? "organization" : "private";
  const asked = [binding?.invited, binding?.inviting, options.invite];
  const invited = [...new Set(asked.flatMap((emails) => emails ?? []))];

  const directory = folderFor(binding, options);
  const privacy = chosen(binding?.privacy, context.givenPrivacy(), options.everything);
  const folder =
    directory === undefined ? undefined : { directory: canonical(directory), ...NOT_SYNCING };
  const asShared = { ...context, privacy: () => privacy, sharedFolder: () => folder };
  const sent = sendsPast(context, binding, options)
    ? await rehearseExport(asShared, connection?.writer, signal)
    : { entries: [], masked: [] };
  const warnings = await cautionsOf(context, connection, options, signal);
  const cautions = warnings.map(({ cause, cure }) => `${cause} ${cure}`);
  const found =
    directory === undefined
      ? { files: null, notices: [] }
      : await preflight(asShared, { accountId, binding }, { ...options, files: directory }, signal);

  return {
    audience: { visibility, invited, organization },
    sends: sendsOf(privacy),
    ...sent,
    files: found.files,
    cautions,
    notices: [
      ...cautions,
      ...(isOpen && organization.isPersonal && invited.length === 0 ? [NOTICES.nobody] : []),
      ...NOTICES.always,
      ...found.notices,
      NOTICES.unsharing,
    ],
  };
}
