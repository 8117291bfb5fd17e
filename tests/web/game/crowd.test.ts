import { expect, test } from "vitest";
import { Crowd } from "../../../web/app/game/crowd.ts";
import { buildTown } from "../../../web/app/game/town.ts";
import { Reference, seeded } from "./reference.ts";

test("the demo's units keep out of the walls while doors close on them, and come when they are called", async () => {
  const { below } = seeded(3);
  const town = buildTown(3, 2);
  const crowd = await Crowd.create(town, () => below(1e6) / 1e6);
  const world = new Reference(town.rows, 8);
  const play = (frames, before = () => {}) => {
    for (let frame = 0; frame < frames; frame++) {
      before(frame);
      crowd.plan();
      crowd.move(0.1);
      expect(
        crowd.units.filter(({ x, y, size }) => !world.fits([Math.round(x), Math.round(y)], size)),
      ).toEqual([]);
    }
  };
  expect(crowd.units).toHaveLength(500);
  play(70, (frame) => frame % 5 === 0 && crowd.toggle(town.doors[(frame / 5) % town.doors.length]));
  crowd.callTo([8, 8]);
  play(400);
  expect(crowd.units.filter(({ x, y, size }) => size === 1 && Math.hypot(x - 8, y - 8) > 12)).toEqual([]);
});
