import { expect, it } from "vitest";
import { acceptWords, privacyOf, readSettings } from "../../src/settings/schema.ts";
import { checkPrivacy } from "@delta-bridge/session";

function masked(words, text) {
  const privacy = privacyOf(readSettings({ words }), "/vault");
  checkPrivacy(privacy);
  const expressions = privacy.patterns.map((pattern) => new RegExp(pattern.slice(1, -3), "giu"));
  return expressions.reduce((rest, expression) => rest.replace(expression, "#"), text);
}

it.for([
  "Acme\nProject Heron",
  "\ufeff Acme \r\n\r\nproject\u00a0 heron\r\n",
  "Acme, Project Heron.",
  "ACME;Project-Heron;",
  "Acme\tProject Heron",
  "- Acme\n- Project Heron\n---",
  "1. “Acme”\n2. 'Project Heron'",
  '"Acme" "Project Heron"',
  "[[Acme]], [[Project Heron|the bird]]",
])("reads the list %j", (words) => {
  expect(masked(words, "Acme pays for Project Heron, a project.")).toBe("# pays for #, a project.");
});

it.for([
  ["Ann", "Ann's planning, ANN_2 and an announcement", "#'s planning, #_2 and an announcement"],
  ["Heron", String.raw`Herons, a\nHeron, a%20Heron`, String.raw`#, a\n#, a%20#`],
  ["Project Heron", "project-heron, Project\n**Heron**, ProjectHeron", "#, #**, #"],
  ["C++, a.b (c), $5/h", "C++ a.b (c) axb (c) $5/h", "# # axb (c) #"],
  ["84,000", "84,000 or 84000, not 184,000 or 84", "# or #, not 184,000 or 84"],
  ['"Smith, John"', "Smith, John met John", "# met John"],
  ["Jose\u0301 O’Neil", "JOSÉ O'Neil, Jose\u0301 O’Neil, Jose O'Neil", "#, #, #"],
  ["田中、Acme", "私は田中ですAcmeの", "私は#です#の"],
  ["Dr. Okafor, St Anne", "Dr Okafor and Dr. Okafor of St. Anne", "# and # of #"],
  ["Иван", "иван и диван", "# и диван"],
])("hides %j as it is really written", ([words, text, expected]) => {
  expect(masked(words, text)).toBe(expected);
});

it("refuses a phrase that is too long, and loses no other over it", () => {
  const { text, error } = acceptWords(`New\n${"word ".repeat(2000)}`, "Old");
  expect(error).toContain("too long");
  expect(masked(text, "Old and New")).toBe("# and #");
});
