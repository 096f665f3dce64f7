import { writeFileSync } from "node:fs";
import { mkdir, readdir, readFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { execa } from "execa";
import { expect } from "vitest";
import { createAgent, createWorld, quickClock } from "../world.ts";

export const SECRET = `gh${"p"}_${"a1B2c3D4e".repeat(4)}`;
export const OTHER_SECRET = `gh${"p"}_${"z9Y8x7W6v".repeat(4)}`;

const IDENTITY = ["-c", "user.name=Ada", "-c", "user.email=ada@example.com"];
const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };

export const git = async (cwd, ...args) =>
  (await execa("git", [...IDENTITY, ...args], { cwd, env, extendEnv: false })).stdout;

export async function write(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    // In one step, or a mirror in this process could see the file while it is still empty.
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export const read = (folder, path) => readFile(join(folder, path), "utf8").catch(() => undefined);

export const arrives = (folder, path, text) => expect.poll(() => read(folder, path)).toBe(text);

/** Every file below a folder, with its bytes. */
export async function snapshot(folder) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((each) => each.isFile()).map((e) => join(e.parentPath, e.name));
  const pairs = paths.map(async (path) => [relative(folder, path), await readFile(path, "latin1")]);
  return Object.fromEntries(await Promise.all(pairs));
}

export async function emptyRemote(world, name = "remote.git") {
  await git(world.directory, "init", "--bare", "--initial-branch=main", name);
  return join(world.directory, name);
}

/** Makes a folder a checkout whose files are all pushed. */
export async function pushAll(world, folder, name = "origin.git") {
  await git(folder, "init", "--initial-branch=main");
  await git(folder, "add", ".");
  await git(folder, "commit", "--message", "Start");
  await git(folder, "remote", "add", "origin", await emptyRemote(world, name));
  await git(folder, "push", "--set-upstream", "origin", "main");
}

const START = {
  "Plan.md": "one\ntwo\nthree\n",
  "Budget.md": "100\n",
  ".gitignore": "Diary*\n",
};

/** Ada's folder, which is not shared yet: a plain one in a vault, or a code checkout. */
export async function ownFolder(kind = "folder", files = {}, settings = {}) {
  const world = createWorld({ clock: quickClock, ...settings });
  const vault = await write(join(world.directory, "vault"), { "Journal.md": "Dear diary" });
  const folder = await write(join(vault, "Projects/Launch"), { ...START, ...files });
  if (kind === "checkout") await pushAll(world, folder);
  const agent = createAgent({ directory: folder });
  const inThread = () => world.emulator.files(world.emulator.threads()[0].threadId);
  return { world, vault, folder, agent, inThread };
}

export async function shared(kind, { files, options, how, settings } = {}) {
  const own = await ownFolder(kind, files, settings);
  const session = await own.world.open(own.agent, options);
  const { url } = await session.share({ visibility: "organization", files: own.folder, ...how });
  return { ...own, session, url };
}

/** Ada has shared her folder, and Bo has joined it. */
export async function together(kind, setup = {}) {
  const { folder, agent, session, ...rest } = await shared(kind, setup);
  const into = join(rest.world.directory, "bo/Launch");
  const joined = await rest.world.join("bo", rest.url, { into, ...setup.joining });
  return { ...rest, owner: { folder, agent, session }, joiner: { folder: into, ...joined } };
}

export const heldBy = ({ session }) =>
  session.state.files.held.map(({ direction, path }) => `${direction} ${path}`);

let marks = 0;

/** Resolves once all that one side did before has had its chance to reach the other. */
export async function roundTrip(from, to) {
  const mark = String(++marks);
  await write(from.folder, { "zz mark.md": mark });
  await from.session.folder.retry();
  await arrives(to.folder, "zz mark.md", mark);
  await to.session.folder.retry();
}
