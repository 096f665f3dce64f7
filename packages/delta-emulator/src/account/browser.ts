import { rmSync } from "node:fs";
import { join } from "node:path";
import { readJsonIfPresent, replaceFile } from "../storage/files.ts";

/** A sign-in that is waiting in the browser. Delta's app owns it, so it outlives every command. */
export interface Login {
  id: string;
  url: string;
}

const loginPath = (home: string) => join(home, "login.json");
const tabsPath = (home: string) => join(home, "tabs.json");

export const loginUnderWay = (home: string) =>
  readJsonIfPresent(loginPath(home)) as Login | undefined;

export const openedTabs = (home: string) => (readJsonIfPresent(tabsPath(home)) ?? []) as string[];

/** Records the browser tab that Delta would open. No real browser starts. */
export function beginLogin(home: string, login: Login): void {
  replaceFile(loginPath(home), JSON.stringify(login));
  replaceFile(tabsPath(home), JSON.stringify([...openedTabs(home), login.url]));
}

export const endLogin = (home: string): void => rmSync(loginPath(home), { force: true });
