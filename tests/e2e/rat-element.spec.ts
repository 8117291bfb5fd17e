import { expect, test } from "./support/host.ts";

test("the rat is played in an element, which leaves the host's keys alone", async ({ host, page }) => {
  const figure = await host(`<button>Host</button><maze-lab mode="play" limit="none">S.C.E</maze-lab>`);
  await expect(figure.getByRole("status")).toHaveText("1 piece of cheese left in the maze.");
  await page.getByRole("button", { name: "Host" }).press("ArrowLeft");
  await figure.getByRole("button", { name: "Move east" }).click();
  for (const key of ["ArrowRight", "g", "ArrowRight", "ArrowRight", "d", "x"]) await page.keyboard.press(key);
  await expect(figure.getByRole("status")).toContainText(
    "You scored 7,484 in 4 moves. That is level with Ransack’s",
  );
});
