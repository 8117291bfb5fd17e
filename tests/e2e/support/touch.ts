/** One finger down on the first point, through the others, and up. */
export async function stroke(page, first, ...others) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  await touch("touchStart", first);
  for (const point of others) await touch("touchMove", point);
  await touch("touchEnd");
  await session.detach();
}

export const phone = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
