import { join } from "node:path";
import { expect } from "vitest";

export const PLUGIN = "delta-bridge";

const NARROW_SIDEBAR = ".mod-right-split { width: 300px !important }";

/** What a person does in the stand-in, by clicks and keys. */
export function drive(obsidian) {
  const { page } = obsidian;
  const status = page.locator(".delta-bridge-status");
  const dialog = page.locator(".modal").last();
  const thread = page.locator(".delta-bridge-thread:visible");
  const panel = (index = 0) => page.locator(".bojubot-view").nth(index);
  const press = (name) => dialog.getByRole("button", { name, exact: true }).click();
  const shows = (text) => expect.poll(() => status.textContent()).toBe(text);

  async function menu(name) {
    await status.click();
    await page.locator(".menu-item").getByText(name, { exact: true }).click();
  }

  async function send(text, index = 0) {
    await panel(index).getByPlaceholder("Ask BojuBot").click();
    await page.keyboard.insertText(text);
    await page.keyboard.press("Enter");
  }

  const replied = (index = 0) => panel(index).and(page.locator(":not(.is-busy)")).waitFor();

  async function openSettings() {
    await page.keyboard.press("Control+,");
    await dialog.getByText("Delta Bridge").click();
  }

  /** Presses the dialog's button, and gives the link that was copied. */
  async function confirmShare(button = "Share") {
    await press(button);
    await dialog.getByText("Link copied.").or(dialog.getByRole("alert")).waitFor();
    expect(await dialog.innerText()).toContain("Link copied.");
    return obsidian.clipboard();
  }

  /** A row of the file list. */
  const row = (path) => page.locator(`.nav-files-container [data-path="${path}"]`);

  async function fileMenu(path, name) {
    await row(path).click({ button: "right" });
    await page.locator(".menu-item").getByText(name, { exact: true }).click();
  }

  async function chooseFolder(name) {
    await dialog.getByLabel("Share a folder").selectOption("Choose a folder…");
    await page.locator(".suggestion-item").getByText(name, { exact: true }).click();
  }

  return {
    ...obsidian,
    ...{ row, fileMenu, chooseFolder },
    ...{ status, dialog, thread, panel, press, shows, menu, send, replied, confirmShare },
    openSettings,

    /** Sends a prompt and waits for the end of the turn. */
    async ask(text, index = 0) {
      await send(text, index);
      await replied(index);
    },

    /** Shares the current chat with the organization, and gives its link. */
    async share({ folder = "", everything = false } = {}) {
      await menu("Share chat…");
      await dialog.getByLabel("Audience").selectOption("My organization");
      if (everything) await dialog.getByLabel("What to send").selectOption("everything");
      if (folder) await chooseFolder(folder);
      const link = await confirmShare();
      await press("Done");
      return link;
    },

    /** Shares a folder with the organization, in a chat of its own, and gives the link. */
    async shareFolder(path, address = "") {
      await fileMenu(path, "Work on this folder with…");
      await dialog.getByLabel("Audience").selectOption("My organization");
      await dialog.getByLabel("Repository address").fill(address);
      const link = await confirmShare();
      await press("Done");
      return link;
    },

    /** Opens the join dialog, with the link filled in. */
    async openJoin(link) {
      await obsidian.command("Delta Bridge: Join thread");
      await dialog.getByLabel("Thread", { exact: true }).fill(link);
    },

    /** Waits for what the file list's mark says of a folder. */
    marks: (path, text) => row(path).getByLabel(text, { exact: true }).waitFor(),

    /** Opens a note, and types at its start. */
    async type(path, text) {
      await row(path).click();
      await page.locator(".cm-content").click();
      await page.keyboard.press("Control+Home");
      await page.keyboard.type(text);
    },

    /** A file's row in the lists of the panel or of a dialog. */
    file: (name, within = thread) =>
      within.locator(".delta-bridge-file", { has: page.getByText(name, { exact: true }) }),

    flip: (name) => dialog.locator(".checkbox-container", { has: page.getByLabel(name) }).click(),

    /** Reads the next notice, and dismisses it. */
    async notice() {
      const notice = page.locator(".notice:not(:has(.delta-bridge-news))").first();
      const text = await notice.innerText();
      await notice.click();
      return text;
    },

    async setDeltaPath(path) {
      await openSettings();
      await dialog.getByPlaceholder("Find automatically").fill(path);
      await page.keyboard.press("Escape");
    },

    /**
     * If SCREENSHOTS names a folder, saves the window in both themes, with its dialog or else its
     * sidebar at 300 px, and at half height.
     */
    async screenshot(name) {
      const directory = process.env.SCREENSHOTS;
      if (!directory) return;
      for (const theme of ["dark", "light"]) {
        await obsidian.setTheme(theme);
        await page.screenshot({ path: join(directory, `${name}-${theme}.png`) });
      }
      const size = await page.evaluate(() => ({ width: innerWidth, height: innerHeight }));
      // A dialog takes at most 80% of the window.
      if (await dialog.isVisible()) await page.setViewportSize({ ...size, width: 375 });
      const narrow = await page.addStyleTag({ content: NARROW_SIDEBAR });
      await page.screenshot({ path: join(directory, `${name}-narrow.png`) });
      await narrow.evaluate((el) => el.remove());
      await page.setViewportSize({ ...size, height: Math.round(size.height / 2) });
      await page.screenshot({ path: join(directory, `${name}-short.png`) });
      await page.setViewportSize(size);
    },
  };
}
