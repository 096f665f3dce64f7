import { MarkdownView, type Workspace } from "obsidian";

/** The tabs that show a note. A deferred one has no editor yet. */
export const noteViews = (workspace: Workspace): MarkdownView[] =>
  workspace
    .getLeavesOfType("markdown")
    .flatMap(({ view }) => (view instanceof MarkdownView ? view : []));
