// Each finished item carries a mark of its own, by which it is found in a record or in a thread.

export const mark = (id: string) => `«${id}»`;

export const marksIn = (value: unknown): string[] =>
  JSON.stringify(value).match(/(?<=«)[^»]+(?=»)/g) ?? [];
