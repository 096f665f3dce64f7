export { inertMarkdown } from "./inert-markdown.ts";
export { inertLine, inertText } from "./inert.ts";
export { threadMarkdown, type MarkdownOptions } from "./markdown.ts";
export { itemText, threadText, turnText, type ItemText } from "./text.ts";
