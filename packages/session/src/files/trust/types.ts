/** Configuration in a folder that an agent would obey without asking. All of it is remote text. */
export interface TrustItem {
  /** From the folder, with forward slashes. */
  path: string;
  change: "new" | "changed";
  /** What it would execute or allow, a line each. */
  effects: string[];
}

/** What a folder would execute that the user has not trusted yet. */
export interface TrustQuestion {
  directory: string;
  items: TrustItem[];
}
