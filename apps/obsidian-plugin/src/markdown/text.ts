export const SHOWN_PLAIN = "This is too long or too deeply nested to format.";
export const COPY_CODE = "Copy code";
export const CODE_COPIED = "Code copied.";

export const taskLabel = (isDone: boolean): string => (isDone ? "Done" : "Not done");
export const notInVault = (name: string): string => `“${name}” is not in this vault.`;
export const loadImage = (site: string): string => `Load image from ${site}`;
export const imageFailed = (site: string): string => `The image from ${site} could not be loaded.`;
