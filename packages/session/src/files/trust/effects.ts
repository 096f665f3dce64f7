import { isAgentInstructions } from "@delta-bridge/acp-records";
import * as z from "zod/mini";
import { folded } from "../disk.ts";

/** What one file would make the agent do. The text is not yet escaped or shortened. */
export interface Reading {
  effects: string[];
  /** Text that may name further files to run. */
  commands: string[];
}

const table = z.record(z.string(), z.unknown());
const command = z.object({
  command: z.union([z.string(), z.array(z.string())]),
  args: z._default(z.array(z.string()), []),
});
const hookTable = z.record(
  z.string(),
  z.array(z.object({ matcher: z.optional(z.string()), hooks: z.array(z.unknown()) })),
);
const permissionTable = z.looseObject({ allow: z._default(z.array(z.string()), []) });

/** Settings such as `apiKeyHelper`, `statusLine` and `awsAuthRefresh`, whose value is a command. */
const RUNS = /Helper$|Refresh$|Export$|^statusLine$|^fileSuggestion$/;

function show(value: unknown): string {
  const parsed = command.safeParse(value).data;
  if (parsed) return [parsed.command, ...parsed.args].flat().join(" ");
  return typeof value === "string" ? value : JSON.stringify(value);
}

const stringsIn = (value: unknown): string[] =>
  typeof value === "object" && value !== null
    ? Object.values(value).flatMap(stringsIn)
    : [value].filter((each) => typeof each === "string");

const settingsOf = (values: object, prefix = "") =>
  Object.entries(values).map(([key, value]) => `Sets ${prefix}${key} to ${JSON.stringify(value)}`);

function describeHooks(value: unknown) {
  const events = hookTable.safeParse(value).data;
  if (!events) return undefined;
  return Object.entries(events).flatMap(([event, groups]) =>
    groups.flatMap(({ matcher, hooks }) => {
      const when = matcher ? `${event} (${matcher.slice(0, 60)})` : event;
      return hooks.map((hook) => `Runs on ${when}: ${show(hook)}`);
    }),
  );
}

function describeServers(value: unknown) {
  const servers = table.safeParse(value).data;
  if (!servers) return undefined;
  return Object.entries(servers).flatMap(([name, server]) => {
    const label = name.slice(0, 60);
    if (!command.safeParse(server).success)
      return `Connects to MCP server ${label}: ${show(server)}`;
    const rest = Object.entries(table.parse(server)).filter(
      ([key]) => !/^(command|args|type)$/.test(key),
    );
    return [
      `Starts MCP server ${label}: ${show(server)}`,
      ...settingsOf(Object.fromEntries(rest), `${label}'s `),
    ];
  });
}

function describePermissions(value: unknown) {
  const permissions = permissionTable.safeParse(value).data;
  if (!permissions) return undefined;
  const { allow, ...others } = permissions;
  return [
    ...settingsOf(others, "permissions."),
    ...allow.map((rule) => `Allows without asking: ${rule}`),
  ];
}

/** Undefined for a setting that is unknown or oddly shaped, which is then shown as it stands. */
function describeSetting(key: string, value: unknown): string[] | undefined {
  if (key === "hooks") return describeHooks(value);
  if (key === "mcpServers" || key === "mcp") return describeServers(value);
  if (key === "permissions") return describePermissions(value);
  if (key === "env") return settingsOf(table.safeParse(value).data ?? { value }, "the variable ");
  return RUNS.test(key) ? [`Runs as ${key}: ${show(value)}`] : undefined;
}

function readSettings(text: string): Reading {
  try {
    const settings = table.parse(JSON.parse(text));
    const effects = Object.entries(settings).flatMap(
      ([key, value]) => describeSetting(key, value) ?? settingsOf({ [key]: value }),
    );
    // What executes comes first, so that harmless settings cannot push it out of sight.
    const executes = (effect: string) => Number(/^(Runs|Starts)/.test(effect));
    return {
      effects: effects.sort((a, b) => executes(b) - executes(a)),
      commands: stringsIn({ ...settings, permissions: null }),
    };
  } catch {
    // TOML, or JSON with comments, is shown as it stands.
    const lines = text.split("\n").filter((line) => line.trim());
    return { effects: lines.map((line) => `Holds: ${line.trim()}`), commands: [text] };
  }
}

/** An agent, a command or a skill. Its front matter can hold hooks, servers and permissions. */
function readInstructions(text: string): Reading {
  const frontMatter = /^\s*---([^]*?)\n---/.exec(text)?.[1] ?? "";
  const settings = frontMatter
    .split("\n")
    .filter((line) => line.trim() && !/^(name|description):/.test(line));
  const shell = [...text.matchAll(/```!([^]*?)```|!`([^`]+)`/g)].map(
    ([, block, span]) => block ?? span ?? "",
  );
  return {
    effects: [
      ...shell.map((line) => `Runs when used: ${line}`),
      ...settings.map((line) => `Sets ${line}`),
      "Gives the agent instructions",
    ],
    commands: [...shell, ...settings],
  };
}

const readOther = (text: string): Reading => ({ effects: [`Holds: ${text}`], commands: [] });

export const isSettings = (path: string) => /\.(jsonc?|toml|ya?ml)$/.test(folded(path));

export function readConfig(path: string, text: string): Reading {
  const name = folded(path);
  if (!isAgentInstructions(path)) return readOther(text);
  if (isSettings(path)) return readSettings(text);
  return /\.mdc?$|rules$/.test(name) ? readInstructions(text) : readOther(text);
}
