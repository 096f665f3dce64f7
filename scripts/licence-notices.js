// A bundle is a copy of the libraries in it, and their licences ask that each copy carry them.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";

const LIBRARY_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const COPYRIGHT = /^\s*Copyright (\(c\)|©|\d).*$/gim;
const TITLE = /^\s*\(?(The )?(MIT|ISC) Licen[cs]e.*$/gim;

function readLibrary(folder) {
  const read = (file) => readFileSync(join(folder, file), "utf8");
  const { name, license, author } = JSON.parse(read("package.json"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const text = files.sort().map(read).join("\n");
  const holders = text.match(COPYRIGHT) ?? (author ? [`by ${author.name ?? author}`] : []);
  return {
    license,
    credit: [`${name} (${license})`, ...holders.map((line) => line.trim())].join(" "),
    terms: text.replace(COPYRIGHT, "").replace(TITLE, "").replace(/\s+/g, " ").trim(),
  };
}

/** A library may name its licence but ship no text. Another under the same licence has it. */
function termsOf({ credit, license, terms }, libraries) {
  const found = terms || libraries.find((other) => other.license === license && other.terms)?.terms;
  if (!found) throw new Error(`${credit} is bundled, but has no licence text to ship`);
  return found;
}

/** The licences of the libraries in these folders. Shared terms appear once. */
export function noticeFor(folders) {
  const libraries = folders.map(readLibrary).sort((a, b) => a.credit.localeCompare(b.credit, "en"));
  const byTerms = Map.groupBy(libraries, (library) => termsOf(library, libraries));
  const sections = [...byTerms].map(([terms, group]) =>
    [...new Set(group.map(({ credit }) => credit)), "", terms].join("\n"),
  );
  return `${["Third-party software in this bundle", ...sections].join("\n\n---\n\n")}\n`;
}

/** The same, as a comment to end a script with. */
export const noticeComment = (folders) => `\n/*! ${noticeFor(folders).replaceAll("*/", "* /")}*/\n`;

/** The folders of the libraries to which these files belong. */
export const librariesOf = (files) => [
  ...new Set(files.flatMap((file) => LIBRARY_FOLDER.exec(file.replaceAll(sep, "/"))?.[0] ?? [])),
];

/** An esbuild plugin that ends each script with the licences of the libraries bundled into it. */
export const licenceNotices = () => ({
  name: "licence-notices",
  setup(build) {
    build.onEnd(({ metafile, outputFiles = [] }) => {
      for (const file of outputFiles) {
        const { inputs } = metafile.outputs[relative(".", file.path).replaceAll(sep, "/")];
        const folders = librariesOf(
          Object.keys(inputs).filter((id) => inputs[id].bytesInOutput > 0),
        );
        if (folders.length > 0) file.contents = Buffer.from(file.text + noticeComment(folders));
      }
    });
  },
});
