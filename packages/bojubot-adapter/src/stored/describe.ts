import { createClaudeReader } from "@delta-bridge/acp-records";
import * as z from "zod/mini";
import { hasContext, titleFromPrompt, typedPart } from "../text/prompt.ts";
import { withSkillNames, type Skill } from "../text/skills.ts";

const text = z.catch(z.optional(z.string().check(z.minLength(1))), undefined);
const facts = z.catch(
  z.object({ sessionId: text, cwd: text, customTitle: text, aiTitle: text }),
  {},
);
const prompt = z.object({
  message: z.object({ content: z.union([z.string(), z.array(z.object({ text }))]) }),
});

/** Whether the typed words are all the text that a line holds. */
function holdsOnly(line: unknown, typed: string): boolean {
  const content = prompt.safeParse(line).data?.message.content ?? "";
  const texts = typeof content === "string" ? [content] : content.flatMap(({ text }) => text ?? []);
  return texts.join("\n\n").trim() === typed;
}

/** Gathers what a chat is called and where it ran, from as many of its lines as it is given. */
export class Description {
  hasMessages = false;
  readonly #reader = createClaudeReader();
  readonly #found: z.infer<typeof facts> = {};
  #firstTyped = "";
  #isBojuBot = false;
  #hasPlainPrompt = true;

  read(line: unknown): void {
    const found = this.#found;
    const { sessionId, cwd, customTitle, aiTitle } = facts.parse(line);
    found.cwd ??= cwd;
    found.sessionId = sessionId ?? found.sessionId;
    found.customTitle = customTitle ?? found.customTitle;
    found.aiTitle = aiTitle ?? found.aiTitle;
    // No later message can change the title or the agent's name.
    if (this.hasPrompt && this.#isBojuBot) return;
    for (const event of this.#reader.read(line)) {
      this.hasMessages ||= event.type !== "title";
      if (event.type !== "user_message") continue;
      this.#isBojuBot ||= hasContext(event.text);
      if (this.hasPrompt) continue;
      this.#firstTyped = typedPart(event.text).trim();
      this.#hasPlainPrompt &&= holdsOnly(line, this.#firstTyped);
    }
  }

  get hasPrompt(): boolean {
    return this.#firstTyped !== "";
  }

  get sessionId(): string | undefined {
    return this.#found.sessionId;
  }

  get directory(): string | undefined {
    return this.#found.cwd;
  }

  /** Drops the title that Claude wrote, which may tell of lines that are left out. */
  forgetGeneratedTitle(): void {
    this.#found.aiTitle = undefined;
  }

  chat(skills: readonly Skill[]) {
    const { customTitle, aiTitle, cwd } = this.#found;
    const typed = withSkillNames(this.#firstTyped, skills);
    // Claude writes its title from the whole first prompt, with any memory file, selection or skill.
    const isFromTyped = this.#hasPlainPrompt && !this.#isBojuBot && typed === this.#firstTyped;
    return {
      name: this.#isBojuBot ? "BojuBot" : "Claude Code",
      title:
        customTitle ?? (isFromTyped ? aiTitle : undefined) ?? (titleFromPrompt(typed) || undefined),
      directory: cwd,
    };
  }
}
