import { test as base, expect } from "@playwright/test";
import { place, wholeBoard } from "../../../web/render/view.ts";
import { serveFolder } from "./server.js";

export { expect };

/** The page, as a user handles it. */
export class Site {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.status = page.getByRole("status");
    this.board = page.getByRole("application").first();
  }

  /** A button, which a click or a tap first brings out of its menu or fold, as a user would. */
  button(name) {
    const button = this.page.getByRole("button", { name, exact: true });
    for (const action of ["click", "tap"]) {
      const act = button[action].bind(button);
      button[action] = async (options) => (await this.#bringOut(name), act(options));
    }
    return button;
  }

  async #bringOut(name) {
    const anywhere = this.page.getByRole("button", { name, exact: true, includeHidden: true });
    await anywhere.first().waitFor({ state: "attached" });
    if ((await anywhere.filter({ visible: true }).count()) > 0) return;
    await anywhere.last().evaluate((button) => {
      const menu = button.closest("[popover]");
      const openers = menu
        ? [menu.previousElementSibling]
        : button.closest(".toolbar")
          ? document.querySelectorAll("button[aria-label$=' tools']")
          : [button.closest("details")?.querySelector("summary")];
      [...openers].find((opener) => opener?.checkVisibility())?.click();
    });
  }

  /** The labels of all the kinds. `button(label)` turns to one. */
  kinds() {
    return this.page.locator("nav .menu > button").allTextContents();
  }

  /** The first screen, as a visitor finds it. */
  async arrive() {
    await this.page.goto(this.url);
    await expect(this.status).not.toHaveText(/^$|…$/);
  }

  /** Opens a puzzle by its hand-written link; without one, the first maze, with all modes and settings out. */
  async visit(text, options = {}) {
    const fields = Object.entries({ text, ...options }).map(
      ([name, value]) => `${name}=${encodeURIComponent(value)}`,
    );
    await this.page.goto(text === undefined ? this.url : `${this.url}#${fields.join("&")}`);
    await expect(this.status).not.toHaveText(/^$|…$/);
    if (await this.button("All modes and settings").isVisible())
      await this.button("All modes and settings").click();
  }

  async paste(text) {
    await this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      document.body.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
      );
    }, text);
  }

  async drop(name, bytes) {
    await this.page.evaluate(
      ([fileName, content]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(content)], fileName));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, [...Buffer.from(bytes)]],
    );
  }

  /** Where the middle of a cell is on the screen, while the whole board is in sight. */
  async pixelOf([x, y], board = this.board) {
    const box = await board.boundingBox();
    const [width, height] = /(\d+) by (\d+)$/
      .exec(await board.getAttribute("aria-label"))
      .slice(1)
      .map(Number);
    const { left, top, scale } = place(
      wholeBoard,
      { width, height, gutter: Number(await board.getAttribute("data-gutter")) || undefined },
      box,
      await this.page.evaluate(() => devicePixelRatio),
    );
    return [box.x + left + (x + 0.5) * scale, box.y + top + (y + 0.5) * scale];
  }

  async point(cell) {
    await this.page.mouse.move(...(await this.pixelOf(cell)));
  }

  /** Presses on the first cell, leaps to each of the others, and lets go. */
  async drag(first, ...others) {
    await this.point(first);
    await this.page.mouse.down();
    for (const cell of others) await this.point(cell);
    await this.page.mouse.up();
  }

  /** The board's colour a little off the middle of a cell, as `#rrggbb`. */
  async colorAt([x, y], board = this.board) {
    const pixel = await this.pixelOf([x + 0.35, y + 0.35], board);
    return board.evaluate((canvas, [left, top]) => {
      const box = canvas.getBoundingClientRect();
      const { data } = canvas
        .getContext("2d")
        .getImageData((left - box.x) * devicePixelRatio, (top - box.y) * devicePixelRatio, 1, 1);
      return `#${Array.from(data.slice(0, 3), (part) => part.toString(16).padStart(2, "0")).join("")}`;
    }, pixel);
  }
}

export const test = base.extend({
  siteUrl: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads the fixtures needed from the pattern
    async ({}, use) => {
      const { url, close } = await serveFolder();
      await use(url);
      close();
    },
    { scope: "worker" },
  ],
  site: async ({ page, siteUrl }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    await use(new Site(page, siteUrl));
    expect(errors).toEqual([]);
  },
});
