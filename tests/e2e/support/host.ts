import { readFileSync } from "node:fs";
import { listen } from "./server.js";
import { expect, test as base } from "./site.ts";

export { expect };

const manual = readFileSync(new URL("../../../docs/embedding.md", import.meta.url), "utf8");
const documentedPolicy = /^default-src .*$/m.exec(manual)[0];

/** `host(body)` opens another's page, on a port of its own, under the very policy that the manual gives. */
export const test = base.extend({
  host: async ({ page, site }, use) => {
    const { origin } = new URL(site.url);
    const served = { policy: "", files: {} };
    const server = await listen(({ url }, response) => {
      const headers = {
        "content-type": "text/html; charset=utf-8",
        "content-security-policy": served.policy,
      };
      response.writeHead(url in served.files ? 200 : 404, headers).end(served.files[url]);
    });
    const violations = [];
    page.on(
      "console",
      (message) => /Content.Security.Policy/i.test(message.text()) && violations.push(message.text()),
    );
    await use(async (body, { allow = "", files = {}, nonce = "" } = {}) => {
      served.policy = `${documentedPolicy.replace("https://example.org", nonce ? `'nonce-${nonce}'` : origin)}; ${allow}`;
      served.files = {
        ...files,
        "/": `<!doctype html><html lang="en"><title>Host</title><script nonce="${nonce}" src="${site.url}maze-lab.js"></script><body>${body}`,
      };
      await page.goto(server.origin);
      return page.locator("maze-lab");
    });
    server.close();
    expect(violations).toEqual([]);
  },
});

/** Gathers the details of an element's events from now on. */
export async function hear(figure, type) {
  const heard = await figure.evaluateHandle((element, name) => {
    const details = [];
    element.addEventListener(name, ({ detail }) => details.push(detail));
    return details;
  }, type);
  return () => heard.jsonValue();
}

/** How many of a figure's board's pixels have this colour. */
export function countPixels(figure, color) {
  return figure.locator("canvas").evaluate((canvas, [red, green, blue]) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter(
      (part, at) => at % 4 === 0 && part === red && data[at + 1] === green && data[at + 2] === blue,
    ).length;
  }, color);
}
