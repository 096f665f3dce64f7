import { join } from "node:path";
import { expect } from "vitest";

export const PLUGIN = "delta-bridge";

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

  const replied = (index = 0) => panel(index).locator("textarea:enabled").waitFor();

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

  return {
    ...obsidian,
    ...{ status, dialog, thread, panel, press, shows, menu, send, replied, confirmShare },
    openSettings,

    /** Sends a prompt and waits for the end of the turn. */
    async ask(text, index = 0) {
      await send(text, index);
      await replied(index);
    },

    /** Shares the current chat with the organization, and gives its link. */
    async share({ files = false, everything = false } = {}) {
      await menu("Share chat…");
      await dialog.getByLabel("Audience").selectOption("My organization");
      if (everything) await dialog.getByLabel("What to send").selectOption("everything");
      if (files) await this.flip("Share the vault's files");
      const link = await confirmShare();
      await press("Done");
      return link;
    },

    flip: (name) => dialog.locator(".checkbox-container", { has: page.getByLabel(name) }).click(),

    /** Reads the next notice, and dismisses it. */
    async notice() {
      const notice = page.locator(".notice").first();
      const text = await notice.innerText();
      await notice.click();
      return text;
    },

    async setDeltaPath(path) {
      await openSettings();
      await dialog.getByPlaceholder("Find automatically").fill(path);
      await page.keyboard.press("Escape");
    },

    /** Saves the window in both themes and at 300 px, if SCREENSHOTS names a folder. */
    async screenshot(name) {
      const directory = process.env.SCREENSHOTS;
      if (!directory) return;
      for (const theme of ["dark", "light"]) {
        await obsidian.setTheme(theme);
        await page.screenshot({ path: join(directory, `${name}-${theme}.png`) });
      }
      const size = await page.evaluate(() => ({ width: innerWidth, height: innerHeight }));
      await page.setViewportSize({ ...size, width: 300 });
      await page.screenshot({ path: join(directory, `${name}-narrow.png`) });
      await page.setViewportSize(size);
    },
  };
}
