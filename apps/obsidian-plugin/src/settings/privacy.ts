import { unmatchedPrivatePaths } from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import type { App, Setting, SettingGroupItem } from "obsidian";
import { button } from "../ui/dom.ts";
import type { Dialogs } from "../ui/dialogs.ts";
import { FolderPicker } from "../ui/folder-picker.ts";
import { list } from "../ui/words.ts";
import type { Device } from "./device.ts";
import { drawListSetting } from "./list-setting.ts";
import { withPath } from "./private-paths.ts";
import { acceptPatterns, acceptWords, lines, type Rule, type Settings } from "./schema.ts";

// The rows that decide what leaves this computer.

type Row = SettingGroupItem<keyof Settings>;

interface Parts {
  /** The vault's path. */
  vault: string;
  device: Device;
  dialogs: Dialogs;
}

const RULES: Record<Rule, string> = {
  chosen: "As chosen when sharing",
  always: "Always",
  never: "Never",
};

const REMEMBERED =
  "What you add applies to every thread from now on. What you remove still applies to the threads that had it.";

export const WHAT_IS_SENT: Row[] = [
  {
    name: "Conversation and edits",
    desc: "Every thread gets your prompts, the agent's replies, plans and questions, and a title for each step. By default it also gets the lines that the agent changes in its folder. “Everything the agent does” in the share dialog adds the three below. “Always” and “Never” win over that dialog, in every thread. A thread can keep such a rule after you change it back: its share dialog shows what applies.",
  },
  {
    name: "Send what the agent reads",
    desc: "Notes, images and whole files in its folder, unless they are private. By default, only those of a folder that you share. “Never” also keeps back edits and the results of commands.",
    control: { type: "dropdown", key: "toolOutput", options: RULES },
  },
  {
    name: "Send commands and searches",
    desc: "What the agent runs, searches for or fetches from the web, and the results. A result can show any file, even a private one. By default, only a result's size, and a command's name and purpose.",
    control: { type: "dropdown", key: "shellOutput", options: RULES },
  },
  {
    name: "Send the agent's thinking",
    desc: "Also what it tells its helper agents, and what they answer. It can quote any note, and BojuBot's memory file. Not sent by default.",
    control: { type: "dropdown", key: "thoughts", options: RULES },
  },
];

function drawPrivatePaths(setting: Setting, app: App, { vault, device, dialogs }: Parts) {
  const box = drawListSetting(setting, {
    text: device.settings.privatePaths,
    placeholder: "For example: Journal\nor [[Salary]]",
    save(text) {
      device.set("privatePaths", text);
      return undefined;
    },
    async check(signal) {
      const privatePaths = lines(device.settings.privatePaths);
      const unmatched = await unmatchedPrivatePaths({ privatePaths, root: vault, signal });
      const names = unmatched.map((entry) => `“${inertLine(entry)}”`);
      return names.length > 0 ? `No file or folder matches ${list(names)} yet.` : undefined;
    },
  });
  const onPick = (path: string) => box.edit((text) => withPath(text, path));
  button(setting.controlEl, "Add a folder…", () =>
    dialogs.open(new FolderPicker(app, { placeholder: "Choose a folder to keep private", onPick })),
  );
  return box.close;
}

export const whatStaysPrivate = (app: App, parts: Parts): Row[] => [
  {
    name: "Private notes and folders",
    aliases: ["Private paths"],
    desc: `One name on each line; * stands for any text. When the agent opens one of them, the thread gets no details, though a reply can still quote it. In a shared folder, it is held back. It stays private if you rename or move it in Obsidian. ${REMEMBERED}`,
    render: (setting) => drawPrivatePaths(setting, app, parts),
  },
  {
    name: "Words to hide",
    desc: `Names or phrases, one on each line or between commas. They are masked in messages, as whole words, in capitals or not, and a shared note that contains one is held back. Images are not checked. With words here, teammates see the agent's replies only once they are finished. ${REMEMBERED}`,
    render: (setting) =>
      drawListSetting(setting, {
        text: parts.device.settings.words,
        placeholder: "For example: Project Heron\nor Dr. Okafor",
        save(typed) {
          const { text, error } = acceptWords(typed, parts.device.settings.words);
          parts.device.set("words", text);
          return error;
        },
      }).close,
  },
  {
    name: "Private without asking",
    desc: "Notes with the property “private: true”, .env files, hidden files that you do not share, and BojuBot's memory, exports, log and exclusions. Common keys and passwords are masked in messages.",
  },
];

export const patternsRow = (device: Device): Row => ({
  name: "Patterns to hide",
  desc: `Like “Words to hide”, but as regular expressions, one on each line. ${REMEMBERED}`,
  render: (setting) =>
    drawListSetting(setting, {
      text: device.settings.patterns,
      placeholder: "For example: ACME-\\d+",
      save(typed) {
        const { text, error } = acceptPatterns(typed, device.settings.patterns);
        device.set("patterns", text);
        return error;
      },
      check() {
        const { patterns } = device.settings;
        return Promise.resolve(acceptPatterns(patterns, patterns).error);
      },
    }).close,
});
