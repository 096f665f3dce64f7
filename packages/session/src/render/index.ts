export { inertLine, inertText } from "./inert.ts";
export { authorOf, detailsOf, statusOf, textOf, titleOf, type ToolDetail } from "./item.ts";
export { threadMarkdown, type MarkdownOptions } from "./markdown.ts";
export { planOf, planProgress, splitPlan, type Plan } from "./plan.ts";
export { describeSends } from "./sends.ts";
export { itemText, planText, threadText, turnText, type ItemText } from "./text.ts";
export {
  createMarkdownReader,
  type MarkdownNode,
  type MarkdownPart,
  type MarkdownTag,
} from "./tree.ts";
export type { Destination } from "./destination.ts";
