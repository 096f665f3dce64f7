/** A file that an agent or its host would run or obey. Display all of it as untrusted text. */
export interface TrustItem {
  /** From the folder, with forward slashes. */
  path: string;
  change: "new" | "changed";
  /** What it would execute or allow, a line each. */
  effects: string[];
}

/** The files that wait to enter a folder until the user trusts them. */
export interface TrustQuestion {
  directory: string;
  items: TrustItem[];
}
