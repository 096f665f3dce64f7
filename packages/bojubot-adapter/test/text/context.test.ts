import { expect, it } from "vitest";
import { withoutPersonalContext } from "../../src/text/context.ts";

const attachment = (body) =>
  `<bojubot-context type="attachment" source="A">${body}</bojubot-context>`;
const openNotes = '<bojubot-context type="split-view" paths="a|b"></bojubot-context>';
const memory = `<vault_context>\n</vault_context>\n\n${attachment("private")}\n</vault_context>`;
const refresh = `<bojubot-context type="system-message">${memory}</bojubot-context>`;
const typed = `Explain ${memory}`;

it.each([
  ["a memory file that quotes BojuBot's tags", [openNotes, memory], []],
  ["a refresh before an attachment", [refresh], [attachment("chosen")]],
  ["open notes before an attachment that quotes tags", [openNotes], [attachment(memory)]],
])("removes %s, and keeps what the user sent", (_, removed, kept) => {
  const prompt = [...removed, ...kept, typed].join("\n\n");
  expect(withoutPersonalContext(prompt, typed)).toBe([...kept, typed].join("\n\n"));
});

it("sends only the typed text of a prompt in a form that it does not know", () => {
  expect(withoutPersonalContext(`Hello\n\n${memory}`, "Hello")).toBe("Hello");
});
