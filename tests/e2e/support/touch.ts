/** `timeOf` gives the time of the nth event, in seconds. Without it, each happens when it is sent. */
async function touchAlong(page, [first, ...others], timeOf?) {
  const session = await page.context().newCDPSession(page);
  const events = [["touchStart", first], ...others.map((point) => ["touchMove", point]), ["touchEnd"]];
  for (const [nth, [type, ...points]] of events.entries()) {
    const touchPoints = points.map(([x, y]) => ({ x, y }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: timeOf?.(nth) });
  }
  await session.detach();
}

/** One finger down on the first point, through the others, and up. */
export const stroke = (page, ...points) => touchAlong(page, points);

/** A stroke of one point a frame, however slow the machine. */
export function flick(page, ...points) {
  const start = Date.now() / 1000;
  return touchAlong(page, points, (nth) => start + nth / 60);
}

export const phone = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
