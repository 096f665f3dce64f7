import { inertLine } from "./inert.ts";

/** Where a link may lead: to a web page or an email, or to a file that is named within the vault. */
export type Destination = { kind: "web"; url: string } | { kind: "vault"; linktext: string };

const MAX_ADDRESS_LENGTH = 4000;
const MAX_LABEL_WORD = 300;
const HOST = /(?<![\p{L}\d-])(?:[\p{L}\d-]+\.)+\p{L}{2,}/u;
const FILE_NAME =
  /\.(?:md|txt|pdf|png|jpe?g|gif|svg|csv|json|ya?ml|toml|html|css|[cm]?[jt]sx?|py|rs|go|sh|rb)$/i;

/** Undefined for a name that is an address, or that climbs out of its folder. */
export function vaultDestination(linktext: string): Destination | undefined {
  const [path = ""] = linktext.split("#");
  const isOutside = /:|^[\\/]{2}/.test(path) || path.split(/[\\/]/).includes("..");
  return isOutside ? undefined : { kind: "vault", linktext };
}

/** Undefined for an address that would open an app, a script or a file outside the vault. */
export function destinationOf(address: string): Destination | undefined {
  if (address.length > MAX_ADDRESS_LENGTH) return undefined;
  try {
    return /^(?:https?:\/\/|mailto:)/i.test(address)
      ? { kind: "web", url: new URL(address).href }
      : vaultDestination(inertLine(decodeURIComponent(address)));
  } catch {
    return undefined;
  }
}

/** The site of a web address, or the domain of an email's. */
export function siteOf(url: string): string {
  const { hostname, pathname } = new URL(url);
  return hostname || (/@([\w.-]+)$/.exec(pathname)?.[1] ?? "email");
}

/** Whether a link's label names a site other than the one that it leads to. */
export function misleads(label: string, url: string): boolean {
  if (label === url) return false;
  const bare = (host: string) => host.toLowerCase().replace(/^www\./, "");
  const site = bare(siteOf(url));
  const words = label
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .split(/\s+/);
  return words.some((word) => {
    const start = word.slice(0, MAX_LABEL_WORD).replace(/^(?!.*\/\/)[^@/]*@/, "");
    const host = HOST.exec(start)?.[0];
    if (!host || (FILE_NAME.test(host) && !/\/\/|^www\./.test(start))) return false;
    return !`.${site}`.endsWith(`.${bare(host)}`);
  });
}
