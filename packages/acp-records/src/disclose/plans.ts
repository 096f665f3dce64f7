import * as z from "zod/mini";
import { listOf } from "../acp/content.ts";

const text = z.catch(z.string(), "");
const todo = z.object({ content: z.string(), status: text });
const option = z.object({ label: z.string(), description: text });
const question = z.object({ question: z.string(), options: z.catch(listOf(option), []) });

const inputSchema = z.object({
  plan: text,
  todos: z.catch(listOf(todo), []),
  questions: z.catch(listOf(question), []),
  ...{ taskId: text, subject: text, description: text, status: text },
});

function checkbox({ content, status }: z.infer<typeof todo>): string {
  const aside =
    status === "in_progress" ? " (in progress)" : status === "deleted" ? " (dropped)" : "";
  return `- [${status === "completed" ? "x" : " "}] ${content}${aside}`;
}

const choice = ({ label, description }: z.infer<typeof option>) =>
  description ? `- ${label}: ${description}` : `- ${label}`;

/** What a call of a planning tool, or a question, says to the user. Its other fields stay behind. */
export function planOf(tool: string, input: unknown): string {
  const said = inputSchema.safeParse(input).data;
  if (!said) return "";
  switch (tool) {
    case "ExitPlanMode":
      return said.plan;
    case "TodoWrite":
    case "todowrite":
      return said.todos.map(checkbox).join("\n");
    case "TaskCreate":
      return said.description;
    case "TaskUpdate": {
      const number = /^\d+$/.test(said.taskId) ? ` ${said.taskId}` : "";
      const item = checkbox({ content: said.subject || `To-do${number}`, status: said.status });
      return `${item}\n${said.description}`.trimEnd();
    }
    case "AskUserQuestion":
      return said.questions
        .map(({ question, options }) => [question, ...options.map(choice)].join("\n"))
        .join("\n\n");
    default:
      return "";
  }
}
