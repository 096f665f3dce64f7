import { join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as z from "zod/mini";
import type { ShareOptions } from "../../api.ts";
import { explain, type Problem } from "../../problems.ts";
import { createQueue } from "../../queue.ts";
import { findScope, type Scope } from "../scopes.ts";
import { defaultStateDirectory } from "../state-directory.ts";
import { listDirectory, nameFor, readStored, stored, writeStored } from "../stored.ts";
import {
  policySchema,
  readFolderSettings,
  settingsPath,
  widens,
  type FolderSettings,
  type RecordingPolicy,
} from "./policy.ts";

export type { RecordingPolicy };

const choicesSchema = stored({
  mode: z.enum(["off", "private", "organization"]),
  /** The latest policy that the user was asked about, and in which folder. */
  answer: z.optional(
    z.object({ directory: z.string(), policy: policySchema, isAllowed: z.boolean() }),
  ),
  /** The warning that was last given about the folder's settings. */
  reported: z.optional(z.string()),
});

type Choices = z.infer<typeof choicesSchema>;

/** Whether new chats are recorded automatically, and who can open them. */
export type AutomaticMode = Choices["mode"];

interface DecideOptions {
  /** Asks the user whether to follow the folder's policy. Either answer is remembered. */
  confirmPolicy: (policy: RecordingPolicy) => Promise<boolean>;
  onWarning?: ((warning: Problem) => void) | undefined;
}

/** A device's choice about recording new chats. */
export interface AutomaticRecording {
  /** The user's own choice, on this device. Default: `off`. */
  mode(): Promise<AutomaticMode>;
  setMode(mode: AutomaticMode): Promise<void>;
  /**
   * How to share a new chat, if at all, and never with files. A policy that the user agreed to
   * comes before their own mode, and so does a folder that says `manual`.
   */
  decide(options: DecideOptions): Promise<ShareOptions | undefined>;
  /** Withdraws the answer about the folder's policy, so that the next new chat asks again. */
  forgetPolicy(): Promise<void>;
  /** The organization that a `manual` policy names for chats that are shared by hand. */
  defaultOrganization(): Promise<string | undefined>;
}

const writing = createQueue();

/** Changes the mode `organization` to `private` in every scope. Resolves to whether any had it. */
export const narrowAutomaticRecording = (stateDirectory: string): Promise<boolean> =>
  writing(async () => {
    const folder = join(stateDirectory, "automatic");
    const names = (await listDirectory(folder)).filter((name) => /^\w+\.json$/.test(name));
    let isNarrowed = false;
    for (const path of names.map((name) => join(folder, name))) {
      const choices = await readStored(choicesSchema, path).catch((error: unknown) => {
        // If the saved choice is damaged, nothing is recorded automatically.
        if (explain(error).code !== "state_damaged") throw error;
      });
      if (choices?.mode !== "organization") continue;
      await writeStored(path, choicesSchema.parse({ ...choices, mode: "private" }));
      isNarrowed = true;
    }
    return isNarrowed;
  });

function warningAbout(settings: FolderSettings, mode: AutomaticMode, file: string) {
  if (settings.kind === "invalid") {
    return {
      code: "invalid_policy",
      cause: `New chats are not recorded automatically, because of ${file}: ${settings.reason}.`,
      cure: "Correct or delete that file. You can still share a chat yourself.",
    };
  }
  if (settings.kind !== "manual" || mode === "off") return undefined;
  return {
    code: "manual_policy",
    cause: `New chats are not recorded automatically, because ${file} sets the mode "manual".`,
    cure: "Remove that mode from the file, or share each chat yourself.",
  };
}

/**
 * Decides whether new chats are recorded automatically, by the user's choice or the folder's
 * policy.
 */
export function automaticRecording(options: {
  stateDirectory?: string | undefined;
  /** What the choice applies to, such as a vault's path. */
  scope: string;
  /** Where `.delta/settings.json` is looked for. */
  directory: string;
}): AutomaticRecording {
  const { stateDirectory = defaultStateDirectory(), scope } = options;
  const directory = resolve(options.directory);
  const pathOf = ({ key }: Scope) => join(stateDirectory, "automatic", `${nameFor(key)}.json`);
  /** Chats that start together share one question. Settings can change while it is open. */
  const deciding = createQueue();

  async function read(): Promise<Choices> {
    const found = await findScope(stateDirectory, scope);
    const choices = await readStored(choicesSchema, pathOf(found));
    if (choices) await found.remember();
    return choices ?? { version: 1, mode: "off" };
  }
  const update = (changes: Partial<Choices>) =>
    writing(async () => {
      const found = await findScope(stateDirectory, scope);
      await writeStored(pathOf(found), choicesSchema.parse({ ...(await read()), ...changes }));
      await found.remember();
    });

  async function isAllowed(policy: RecordingPolicy, confirm: DecideOptions["confirmPolicy"]) {
    const { answer } = await read();
    const before = answer?.directory === directory ? answer : undefined;
    if (before && isDeepStrictEqual(before.policy, policy)) return before.isAllowed;
    // When the policy narrows, narrow the saved consent too, so that widening it again needs a new
    // yes.
    const isCovered = before?.isAllowed && !widens(policy, before.policy);
    const isAllowed = isCovered || (await confirm({ ...policy }));
    await update({ answer: { directory, policy, isAllowed } });
    return isAllowed;
  }

  async function decide({ confirmPolicy, onWarning }: DecideOptions) {
    const [settings, { mode, reported }] = await Promise.all([
      readFolderSettings(directory),
      read(),
    ]);
    const warning = warningAbout(settings, mode, settingsPath(directory));
    if (onWarning && warning?.cause !== reported) {
      await update({ reported: warning?.cause });
      if (warning) onWarning(warning);
    }
    if (settings.kind === "manual" || settings.kind === "invalid") return undefined;
    if (settings.kind === "automatic" && (await isAllowed(settings.policy, confirmPolicy))) {
      return { visibility: settings.policy.mode, organization: settings.policy.organization };
    }
    const { mode: latest } = await read();
    return latest === "off" ? undefined : { visibility: latest };
  }

  return {
    mode: async () => (await read()).mode,
    setMode: (mode) => update({ mode }),
    decide: (decideOptions) => deciding(() => decide(decideOptions)),
    forgetPolicy: () => update({ answer: undefined }),
    async defaultOrganization() {
      const settings = await readFolderSettings(directory);
      return settings.kind === "manual" ? settings.organization : undefined;
    },
  };
}
