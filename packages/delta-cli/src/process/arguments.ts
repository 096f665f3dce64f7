/** One `delta` command line, before it is spelled out. */
export interface Command {
  /** The subcommand, such as "thread append". */
  name: string;
  /** References and paths. */
  operands?: readonly string[];
  /** `true` is a switch; `false` and `undefined` leave the flag out. */
  flags?: Record<string, string | number | boolean | undefined>;
  /** What a person typed, such as names and addresses. */
  text?: readonly string[];
  /** Written to stdin, which is then closed. */
  input?: string;
  /** The command refuses `--json`. */
  isPlain?: boolean;
}

const looksLikeFlag = (value: string) => value.startsWith("-");

/** Spells a command as Delta's guide does, departing from that only to guard a leading dash. */
export function toArguments(command: Command): string[] {
  const { name, operands = [], flags = {}, text = [], isPlain = false } = command;
  const options = Object.entries(flags).flatMap(([flag, value]) => {
    if (value === undefined || value === false) return [];
    if (value === true) return [`--${flag}`];
    const spelled = String(value);
    return looksLikeFlag(spelled) ? [`--${flag}=${spelled}`] : [`--${flag}`, spelled];
  });
  const [plain, guarded] = operands.some(looksLikeFlag)
    ? [[], [...operands, ...text]]
    : [operands, text];
  const tail = guarded.length > 0 ? ["--", ...guarded] : [];
  return [...(isPlain ? [] : ["--json"]), ...name.split(" "), ...plain, ...options, ...tail];
}
