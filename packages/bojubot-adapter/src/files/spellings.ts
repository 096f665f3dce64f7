const ENTITIES: Record<string, string> = {
  ...{ lt: "<", gt: ">", dollar: "$", equals: "=", percnt: "%", grave: "`", colon: ":" },
  ...{ sol: "/", nbsp: " ", tab: "\t", newline: "\n" },
};
const ESCAPES: Record<string, string> = { n: "\n", r: "\n", t: "\t", '"': '"', "/": "/" };

const character = (code: number) => (code <= 0x10ffff ? String.fromCodePoint(code) : "");

/** As a string of YAML or JSON is read. */
const withoutEscapes = (text: string): string =>
  text.replaceAll(
    /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|\n[ \t]*|[nrt"/])/g,
    (escape) =>
      /^\\[xuU]/.test(escape)
        ? character(parseInt(escape.slice(2), 16))
        : (ESCAPES[escape.charAt(1)] ?? ""),
  );

/** As HTML is read. */
const withoutEntities = (text: string): string =>
  text.replaceAll(
    /&(?:#x([\da-f]+);?|#(\d+);?|([a-z]+);)/gi,
    (entity, hex?: string, decimal?: string, name?: string) =>
      name === undefined
        ? character(hex === undefined ? Number(decimal) : parseInt(hex, 16))
        : (ENTITIES[name.toLowerCase()] ?? entity),
  );

/** A text as written, and as decoded. Both count, since decoding can also end a block early. */
export function spellingsOf(text: string): [written: string, decoded: string] {
  const written = text.replaceAll(/\r\n?/g, "\n").replaceAll("\0", "");
  return [written, withoutEntities(withoutEscapes(written)).replaceAll(/\p{Cf}/gu, "")];
}
