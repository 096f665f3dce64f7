import { parseArgs } from "node:util";
import { messageOf, UsageError } from "../errors.ts";

/** What a command accepts. */
export interface Syntax {
  /** A last name that ends in `...` takes one value or more. */
  positionals?: string[];
  /** Options with a value: any text, or one of a list. */
  options?: Record<string, "text" | string[]>;
  flags?: string[];
  required?: string[];
}

export interface Arguments {
  positionals: string[];
  /** A positional or a required option, by its name in the syntax. */
  get(name: string): string;
  optional(name: string): string | undefined;
  has(name: string): boolean;
}

export function parseArguments(args: string[], syntax: Syntax): Arguments {
  const { positionals: names = [], options = {}, required = [] } = syntax;
  const { values, positionals } = tokenize(args, syntax);
  const optional = (name: string) => {
    const value = names.includes(name) ? positionals[names.indexOf(name)] : values[name];
    return typeof value === "string" ? value : undefined;
  };
  const get = (name: string) => {
    const value = optional(name);
    if (value) return value;
    throw new UsageError(`${names.includes(name) ? `<${name}>` : `--${name}`} needs a value`);
  };

  for (const name of [...names, ...required]) get(name);
  const extra = names.at(-1)?.endsWith("...") ? undefined : positionals[names.length];
  if (extra !== undefined) throw new UsageError(`unexpected argument '${extra}'`);
  for (const [name, choices] of Object.entries(options)) {
    const value = optional(name);
    if (value !== undefined && choices !== "text" && !choices.includes(value)) {
      throw new UsageError(`--${name} must be ${choices.join(" or ")}; got '${value}'`);
    }
  }
  return { positionals, get, optional, has: (name) => name in values };
}

function tokenize(args: string[], { options = {}, flags = [] }: Syntax) {
  const types: Record<string, { type: "string" | "boolean" }> = {};
  for (const name of Object.keys(options)) types[name] = { type: "string" };
  for (const name of flags) types[name] = { type: "boolean" };
  try {
    return parseArgs({ args, options: types, allowPositionals: true });
  } catch (error) {
    throw new UsageError(messageOf(error), { cause: error });
  }
}
