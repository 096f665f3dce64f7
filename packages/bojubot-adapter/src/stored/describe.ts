import { createClaudeReader } from "@delta-bridge/acp-records";
import * as z from "zod/mini";
import { hasContext, titleOf, typedPart } from "../text/prompt.ts";

const text = z.catch(z.optional(z.string().check(z.minLength(1))), undefined);
const facts = z.object({ sessionId: text, cwd: text, customTitle: text, aiTitle: text });

/** Gathers what a chat is called and where it ran, from as many of its lines as it is given. */
export class Description {
  hasMessages = false;
  readonly #reader = createClaudeReader();
  readonly #found: z.infer<typeof facts> = {};
  #firstTyped = "";
  #isBojuBot = false;

  read(line: unknown): void {
    const found = this.#found;
    const { sessionId, cwd, customTitle, aiTitle } = facts.parse(line);
    found.cwd ??= cwd;
    found.sessionId = sessionId ?? found.sessionId;
    found.customTitle = customTitle ?? found.customTitle;
    found.aiTitle = aiTitle ?? found.aiTitle;
    for (const event of this.#reader.read(line)) {
      this.hasMessages ||= event.type !== "title";
      if (event.type !== "user_message") continue;
      this.#isBojuBot ||= hasContext(event.text);
      this.#firstTyped ||= typedPart(event.text).trim();
    }
  }

  get hasPrompt(): boolean {
    return this.#firstTyped !== "";
  }

  get sessionId(): string | undefined {
    return this.#found.sessionId;
  }

  get chat(): { name: string; title: string | undefined; directory: string | undefined } {
    const { customTitle, aiTitle, cwd } = this.#found;
    // Claude writes its title from the whole first prompt, which in BojuBot holds the memory file.
    const storedTitle = customTitle ?? (this.#isBojuBot ? undefined : aiTitle);
    return {
      name: this.#isBojuBot ? "BojuBot" : "Claude Code",
      title: storedTitle ?? (titleOf(this.#firstTyped) || undefined),
      directory: cwd,
    };
  }
}
