import { PRIVATE_PROPERTIES } from "@delta-bridge/bojubot-adapter";
import { openSession, sendsOf, SessionError, SET_UP_NOTICE } from "@delta-bridge/session";
import type { SessionOptions, ShareOptions } from "@delta-bridge/session";
import { describeSends, inertLine } from "@delta-bridge/session/render";
import { folderOptionsFrom } from "../files/options.ts";
import { describeFolder } from "../files/preflight.ts";
import { privacyFrom } from "../share/privacy.ts";
import type { AcpFlags } from "./flags.ts";
import { hostPathsIn } from "./host-paths.ts";

type Device = Omit<SessionOptions, "agent">;

/** No session exists yet, so an empty chat in the folder stands in for those to come. */
async function previewFolder(device: Device, directory: string, options: ShareOptions) {
  const privatePaths = hostPathsIn(directory);
  const agent = { name: "ACP", directory, privatePaths, privateProperties: PRIVATE_PROPERTIES };
  const session = await openSession({ ...device, agent });
  const { files, notices } = await session.preview(options).finally(() => session.close());
  if (files?.kind === "unavailable") throw new SessionError(files.problem);
  return [...describeFolder(files), ...notices.map(inertLine)];
}

async function aboutFiles(flags: AcpFlags, device: Device, signal: AbortSignal) {
  if (flags.join) {
    if (flags.withoutFiles) return [];
    const edits = "What you or the agent change in the thread's folder goes to the thread too.";
    return [edits, SET_UP_NOTICE];
  }
  const options = folderOptionsFrom(flags);
  if (options.files === undefined) return [];
  return [
    ...(await previewFolder(device, options.files, { ...options, signal })),
    "Later changes to the folder go too, while a shared session is open.",
  ];
}

/** What the user agrees to on the terminal, before the agent starts. */
export async function consentQuestion(flags: AcpFlags, device: Device, signal: AbortSignal) {
  const own =
    flags.visibility === "private"
      ? "a private Delta thread"
      : "a Delta thread that everyone in your organization can open";
  const where = flags.join ? "that thread, for all who are in it" : own;
  const { sent, kept } = describeSends(sendsOf(privacyFrom(flags)));
  return [
    `A new session sends: ${sent.join("; ")}.`,
    `It keeps on this computer: ${kept.join("; ")}.`,
    ...(await aboutFiles(flags, device, signal)),
    "A session that you load goes on as it was shared, except for the options that you give.",
    `Record each session in ${where}?`,
  ].join("\n");
}
