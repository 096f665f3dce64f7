import { LinkifyIt } from "linkify-it";
import { refusal } from "./problems.ts";
import { inertLine } from "./render/inert.ts";

// Reads what people paste from mail programs, chats and notes. Where the text could mean two
// things it is refused, since a wrong guess invites a stranger or records in the wrong thread.

const MAX_QUOTED_LENGTH = 60;

const finder = new LinkifyIt({ fuzzyLink: true }).tlds("dev", true).add("delta:", {
  validate: (text, position, self) => self.testSchemaAt(text, "https:", position),
});

function quoted(text: string): string {
  const line = inertLine(text);
  const isLong = line.length > MAX_QUOTED_LENGTH;
  return `“${isLong ? `${line.slice(0, MAX_QUOTED_LENGTH).toWellFormed()}…` : line}”`;
}

const WORD = /[^\s,;:<>()[\]"“”‘«»]+/g;
const QUOTED_NAME = /["“][^"“”\n]*["”]\s*(?=<)/g;
const MAILTO_FIELDS = /(?<=mailto:[^\s?]{1,300})\?[^\s<>()"]*/gi;
/** Text that can be ignored: a (comment), a label such as "To:", a list number or "and". */
const FILLER = /\([^()]*\)|\b(?:mailto|to|cc|bcc|from):|(?<!\S)(?:and|\d+[.)])(?!\S)/gi;
const NAME = /^[^\p{L}\p{N}]*[\p{Lu}\p{Lo}][\p{L}\p{M}\p{P}\s]*$/u;

const notAnAddress = (text: string) =>
  refusal(
    "invalid_address",
    `${quoted(text)} is not an email address.`,
    "Write each as name@example.com or First Last <name@example.com>, with commas between them.",
  );

function addressIn(word: string): string {
  const bare = word.replace(/^['`*]+|['`*’.!?]{1,5}$/g, "");
  const found = finder.match(bare)?.[0];
  if (found?.schema === "mailto:" && found.raw === bare) return bare;
  throw notAnAddress(word);
}

/** Throws unless the text before an address, or after the last one, is only that address's name. */
function requireOnlyName(gap: string, address: string | undefined, commaSeparates: boolean): void {
  const text = gap.replace(FILLER, " ");
  const parts = text.split(/[,;\n]/);
  const hasWords = (part = "") => /[\p{L}\p{N}]/u.test(part);
  const name = parts.at(-1) ?? "";
  if (address !== undefined && hasWords(name) && !finder.test(name)) {
    const isBracketed = /[<([]\s*$/.test(name);
    // Without brackets, `Ada Lovelace@example.com` may be one address with a space in it.
    if (isBracketed || (NAME.test(name) && /^\p{Ll}/u.test(address))) parts.pop();
    // Outlook writes `Last, First <address>` without quotes.
    const followsComma = text.at(-name.length - 1) === ",";
    if (isBracketed && followsComma && !commaSeparates && NAME.test(parts.at(-1) ?? ""))
      parts.pop();
  }
  const stray = parts.find(hasWords);
  if (stray !== undefined) throw notAnAddress(stray.replace(/^[\s>)\]]+|[<([]\s*$/g, ""));
}

/**
 * The email addresses in a typed or pasted list, each once. Blank text gives none. Throws a
 * `SessionError` with the code `invalid_address` if any part is neither an address nor its name.
 */
export function readAddresses(pasted: string): string[] {
  const text = pasted.replace(QUOTED_NAME, "").replace(MAILTO_FIELDS, "");
  const words = [...text.matchAll(WORD)].filter(([word]) => word.includes("@"));
  const ends = [0, ...words.map(({ 0: word, index }) => index + word.length)];
  const gaps = ends.map((end, index) => text.slice(end, words[index]?.index));
  const addresses = words.map(([word]) => addressIn(word));
  const commaSeparates = gaps.slice(1).some((gap) => /^[\s>)\]]*,/.test(gap));
  gaps.forEach((gap, index) => requireOnlyName(gap, addresses[index], commaSeparates));
  if (addresses.length === 0 && pasted.trim()) throw notAnAddress(pasted);

  const byLowerCase = Map.groupBy(addresses, (address) => address.toLowerCase());
  return [...byLowerCase.values()].flatMap((spellings) => spellings.slice(0, 1));
}

const THREAD_LINK = /^(?:https?:\/\/(?:[\w-]+\.)*delta\.dev|delta:\/)\/join\/([^/?#]+)[^#]*(#.*)?/i;
/**
 * Characters that end a link but that linkify-it would include: Markdown and Slack formatting
 * marks, and anything outside ASCII.
 */
const NEVER_IN_LINK = /[^!-~]|[`*|]|(?<!\w)_(?=https?:|delta)/g;
const WRAPPED = /^[<(["'`“‘«]+([^]*?)[>)\]"'`”’»]+[.,]?$/;

/** The first link to each distinct thread in the text. */
function threadLinksIn(text: string): string[] {
  const plain = text.replace(/(?<!\S)_(\S+)_(?!\w)/g, "$1").replace(NEVER_IN_LINK, " ");
  const byThread = new Map<string, string>();
  for (const { schema, raw } of finder.match(plain) ?? []) {
    const link = (schema ? raw : `https://${raw}`).replace(/[/:~]{1,3}$/, "");
    const thread = THREAD_LINK.exec(link)?.slice(1).join("");
    if (thread !== undefined && !byThread.has(thread)) byThread.set(thread, link);
  }
  return [...byThread.values()];
}

/**
 * Extracts a thread argument for Delta from pasted text. A link is taken out of any brackets,
 * Markdown or sentence around it, and an id or a child's reference is returned as it is. Throws a
 * `SessionError` with the code `invalid_reference` if the text names no thread, or more than one.
 */
export function readThreadLink(pasted: string): string {
  const invalid = (cause: string, cure: string) => refusal("invalid_reference", cause, cure);
  const text = pasted.trim();
  const [link, ...others] = threadLinksIn(text);
  if (others.length > 0) {
    const cause = `That text has links to ${others.length + 1} different threads.`;
    throw invalid(cause, "Paste only the link of the one that you mean.");
  }
  if (link !== undefined) return link;
  // Ids and references have no known format, so any single word is left for Delta to check.
  const word = text.replace(WRAPPED, "$1");
  if (/^\S+$/.test(word)) return word;
  const cause = word ? `There is no thread link in ${quoted(text)}.` : "No thread was given.";
  throw invalid(cause, "Paste its link, or its share id or thread id alone.");
}
