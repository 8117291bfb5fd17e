import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { decode } from "fast-png";
import { encodeLink } from "../../web/engine/links/index.ts";
import { mazelab } from "../web/support/cli.ts";
import { listen } from "./support/server.js";
import { expect, Site, test } from "./support/site.ts";

const markup = `</title></script><img src=x onerror="alert(1)">&amp; ]]>`;

async function share(site, tab = "Link") {
  await site.button("Share").click();
  await site.page.getByRole("dialog").getByRole("button", { name: tab, exact: true }).click();
}

async function textOf(site, name) {
  const field = site.page.getByLabel(`The ${name}`);
  await expect(field).not.toHaveValue("");
  return field.inputValue();
}

/** Hands `look` the link, opened by someone who has never been to the page. */
async function elsewhere(browser, link, look) {
  const page = await browser.newPage();
  await page.goto(link);
  await look(new Site(page, link));
  await page.close();
}

async function saved(site, label, info) {
  const [download] = await Promise.all([site.page.waitForEvent("download"), site.button(label).click()]);
  const path = info.outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

for (const kind of ["Maze", "Hill", "Rat", "Lock", "Ladder"]) {
  test(`a ${kind.toLowerCase()} opens elsewhere with its title, answer and step`, async ({
    site,
    page,
    browser,
  }) => {
    await site.visit();
    const first = await site.status.textContent();
    await site.button(kind).click();
    if (kind !== "Maze") await expect(site.status).not.toHaveText(first);
    await expect(site.status).not.toHaveText(/^$|…$/);
    const timeline = (on) => on.page.locator(".timeline input[type=range]").first();
    await expect(timeline(site)).not.toHaveAttribute("max", "0");
    await timeline(site).fill("3");
    const answer = await site.status.textContent();
    await share(site);
    await page.getByLabel("Title").fill(markup);
    await elsewhere(browser, await textOf(site, "link"), async (other) => {
      await expect(other.status).toHaveText(answer);
      await expect(other.page.locator(".puzzle-title")).toHaveText(markup);
      await expect(timeline(other)).toHaveValue("3");
      await expect(other.page.locator("img[src=x]")).toHaveCount(0);
    });
  });
}

test("a copied link holds the race and its rules", async ({ site, page, context, browser }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await site.visit("S...\n...E", { race: "greedy,jps,dfs", moves: "8" });
  const answer = await site.status.textContent();
  await share(site);
  await site.button("Copy link").click();
  await expect(site.button("Copied")).toBeVisible();
  await elsewhere(browser, await page.evaluate(() => navigator.clipboard.readText()), async (other) => {
    await expect(other.status).toHaveText(answer);
    await expect(other.page.getByRole("application")).toHaveCount(3);
    await expect(other.page.getByLabel("Moves")).toHaveValue("8");
  });
});

test("a challenge opens for play, with the sender's score to beat", async ({ site, page, browser }) => {
  await site.visit("S.E\n...", { mode: "play" });
  await site.board.focus();
  for (const way of ["Down", "Right", "Right", "Up"]) await page.keyboard.press(`Arrow${way}`);
  await expect(site.status).toContainText("4");
  await share(site);
  await expect(page.getByRole("checkbox", { name: "As a challenge" })).toBeChecked();
  await elsewhere(browser, await textOf(site, "link"), async (other) => {
    await expect(other.page.getByText("Your challenger did it in 4")).toBeVisible();
    await expect(other.status).not.toContainText("2");
    await other.board.focus();
    for (const way of ["Right", "Right"]) await other.page.keyboard.press(`Arrow${way}`);
    await expect(other.page.getByText("You beat your challenger by 2")).toBeVisible();
  });
});

test("a link too long to send is offered as a file, which the page and the command open", async ({
  site,
  page,
}, info) => {
  const text = mazelab(["generate", "wilson", "--size", "301x301"]).stdout;
  await site.visit();
  await site.drop("big.txt", text);
  await expect(page.locator(".puzzle-title")).toHaveText("big.txt");
  const [answer] = mazelab(["solve", "-"], text).stdout.split("\n");
  await share(site);
  await expect(page.getByText("may be cut by chat programs")).toBeVisible();
  const file = await saved(site, "Save as a file", info);
  expect(mazelab(["solve", file]).stdout).toContain(answer);

  await page.keyboard.press("Escape");
  await site.paste("S.E");
  await expect(site.status).toHaveText("Cost 2 in 2 steps.");
  await site.drop("big.mazelab", readFileSync(file));
  await expect(site.status).toHaveText(answer);
});

test("both snippets show the puzzle in another page, with its title as text", async ({
  site,
  page,
  browser,
}) => {
  await site.visit("S#E\n...", { title: markup });
  await share(site, "Embed");
  await expect(page.frameLocator("iframe[title=Preview]").getByRole("status")).toHaveText(
    "Cost 4 in 4 steps.",
  );
  const element = await textOf(site, "snippet");
  await page.getByLabel("Form").selectOption("iframe");
  const frame = await textOf(site, "snippet");
  const other = await listen((_request, response) =>
    response.setHeader("content-type", "text/html; charset=utf-8").end(`<!doctype html>${element}${frame}`),
  );
  await elsewhere(browser, other.origin, async ({ page: host }) => {
    await expect(host.locator("iframe")).toHaveAttribute("title", markup);
    for (const within of [host, host.frameLocator("iframe")]) {
      await expect(within.getByRole("status")).toHaveText("Cost 4 in 4 steps.");
      await expect(within.getByText(markup)).toBeVisible();
      await expect(within.locator("img[src=x]")).toHaveCount(0);
    }
  }).finally(other.close);
});

test("every export is what its button says", async ({ site, page, browser }, info) => {
  await site.visit("S#E\n...", { title: markup });
  await share(site, "Export");
  const read = async (label) => readFileSync(await saved(site, label, info));
  expect(String(await read("Puzzle as text"))).toBe("S#E\n...\n");
  expect(JSON.parse(await read("Path as JSON"))).toEqual([
    [0, 0],
    [0, 1],
    [1, 1],
    [2, 1],
    [2, 0],
  ]);
  expect(String(await read("Path as CSV"))).toBe("x,y\n0,0\n0,1\n1,1\n2,1\n2,0\n");
  const { data } = decode(await read("PNG"));
  expect(Buffer.from(data).includes(Buffer.from("d9480fff", "hex")), "the path's colour").toBe(true);

  await elsewhere(browser, pathToFileURL(await saved(site, "SVG", info)).href, async ({ page: svg }) => {
    expect(await svg.title()).toBe(markup);
    await expect(svg.locator("img, script, parsererror")).toHaveCount(0);
  });
  await elsewhere(
    browser,
    pathToFileURL(await saved(site, "Animated SVG", info)).href,
    async ({ page: svg }) => {
      const shownAt = (ms) =>
        svg.evaluate((currentTime) => {
          for (const animation of document.getAnimations())
            Object.assign(animation, { playbackRate: 0, currentTime });
          const frames = [...document.querySelectorAll("[class^=only]")];
          return frames.flatMap((frame, at) =>
            getComputedStyle(frame).opacity === "1" ? [at / (frames.length - 1)] : [],
          );
        }, ms);
      expect([await shownAt(10), await shownAt(10_000)]).toEqual([[0], [1]]);
    },
  );
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the offline page solves a ladder with no connection", async ({ site, browser }, info) => {
  await site.visit('beginWord = "cold", endWord = "warm"', { title: markup });
  const answer = await site.status.textContent();
  await share(site, "Export");
  const file = pathToFileURL(await saved(site, "Offline page", info)).href;
  const page = await browser.newPage({ offline: true });
  const requests = [];
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  await page.goto(file);
  await expect(page.getByRole("status")).toHaveText(answer);
  expect([await page.title(), requests]).toEqual([markup, [file]]);
  await page.close();
});

test("a link whose words are markup is refused, and quotes them as text", async ({ site, page }) => {
  const board = { kind: "ladder", start: "<img src=x>", target: "cat", words: ["cat"] };
  await page.goto(await encodeLink({ board }, site.url));
  await expect(page.getByRole("alert")).toContainText("<img src=x>");
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});

test("a rat's challenge is scored again from the sender's actions", async ({ site, page, browser }) => {
  const maze = "#########\n#S.C...E#\n#.......#\n#########";
  const { score } = JSON.parse(mazelab(["rat", "-", "--replay", "EEEEEEx", "--json"], maze).stdout);
  await site.visit(maze, { mode: "play" });
  await site.board.focus();
  for (const key of [...Array(6).fill("ArrowRight"), "x"]) await page.keyboard.press(key);
  await expect(site.status).toContainText(score.toLocaleString("en"));
  await share(site);
  await elsewhere(browser, await textOf(site, "link"), async (other) => {
    await expect(other.page.getByText(score.toLocaleString("en")).first()).toBeVisible();
    await expect(other.page.getByText(/to beat/i).first()).toBeVisible();
  });
});
