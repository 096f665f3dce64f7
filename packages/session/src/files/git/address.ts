import { resolve } from "node:path";
import { refusal } from "../../problems.ts";

const WITH_SCHEME = /^([a-z][a-z\d+.-]*):\/\/(?:([^/]*)@)?(.*)$/is;
/** As in `git@example.com:team/notes.git`. A single letter is a Windows drive. */
const SSH_SHORTHAND = /^(?:([^/\\]*)@)?([^/\\:@]{2,}):(.*)$/s;
const SCHEMES = ["https", "http", "ssh", "git", "file"];

/** An SSH user name is harmless. In any other kind of address, a user name alone may be a token. */
export function hasCredentials(address: string): boolean {
  const [, scheme, login, rest = ""] = WITH_SCHEME.exec(address) ?? [];
  if (scheme === undefined) return SSH_SHORTHAND.exec(address)?.[1]?.includes(":") ?? false;
  if (rest.includes("?")) return true;
  return login !== undefined && (!/ssh/i.test(scheme) || /:|%3a/i.test(login));
}

/** A path becomes absolute, since our checkout lies elsewhere. */
export const settleAddress = (address: string, from: string) =>
  WITH_SCHEME.test(address) || SSH_SHORTHAND.test(address) ? address : resolve(from, address);

/** Delta stores the address on its servers, and shows it to teammates. It is never quoted here. */
export function requireNoCredentials(address: string): void {
  if (!hasCredentials(address)) return;
  throw refusal(
    "address_has_credentials",
    "The repository's address holds a name, a password or a token, which Delta would store.",
    "Use the address without it, and let Git's credential helper or SSH sign you in.",
  );
}

/** The address that a user typed, once it is known to be one. */
export function readAddress(typed: string): string {
  const address = typed.trim();
  requireNoCredentials(address);
  const scheme = WITH_SCHEME.exec(address)?.[1]?.toLowerCase() ?? "file";
  // `ext::` and the like name a program to run.
  if (SCHEMES.includes(scheme) && !/^-|^[\w+.-]+::|\p{Cc}/u.test(address))
    return settleAddress(address, process.cwd());
  throw refusal(
    "invalid_address",
    "That is not the address of a Git repository.",
    "Give one such as https://example.com/team/notes.git or git@example.com:team/notes.git.",
  );
}

/** A key that is equal for the usual ways to write one repository's address. */
export function identityOfAddress(address: string): string {
  const [, , host, path] = SSH_SHORTHAND.exec(address) ?? [];
  const place = WITH_SCHEME.exec(address)?.[3] ?? (host ? `${host}/${path}` : address);
  return place
    .toLowerCase()
    .replaceAll(/[\\/]+/g, "/")
    .replace(/^([^/]+):\d+\//, "$1/")
    .replace(/(\.git)?\/?$/, "");
}
