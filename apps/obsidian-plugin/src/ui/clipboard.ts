import { Notice } from "obsidian";

export async function copy(text: string, done: string): Promise<void> {
  await activeWindow.navigator.clipboard.writeText(text);
  new Notice(done);
}

export const copyLink = (link: string): Promise<void> => copy(link, "Link copied.");
