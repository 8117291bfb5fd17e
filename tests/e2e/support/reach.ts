/** The controls that are drawn within the window. */
export function controlsInView(page) {
  return page
    .locator("button, a, input, select, textarea, summary, [role=application]")
    .evaluateAll((controls) =>
      controls
        .filter((control) => control.checkVisibility({ visibilityProperty: true }))
        .filter((control) => control.getBoundingClientRect().top < innerHeight)
        .map((control) => control.ariaLabel ?? control.textContent),
    );
}

/**
 * Within `scope`: the controls that something covers or that lie outside the window, and the boxes that would take a
 * wheel or a swipe for themselves. Lists, which may be of any length, are allowed to scroll.
 */
export function obstructions(scope) {
  return scope.evaluate((root) => {
    const shown = [...root.querySelectorAll("*")].filter((element) =>
      element.checkVisibility({ visibilityProperty: true }),
    );
    const name = (element) => element.outerHTML.slice(0, 100);
    const covered = shown.filter((element) => {
      if (
        !element.matches("button, select, input, textarea, summary, canvas:not(.graph-plane > *), .wheel") ||
        element.closest("ol")
      )
        return false;
      const { x, y, width, height } = element.getBoundingClientRect();
      return !element.contains(root.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
    });
    const scrolling = shown.filter(
      (element) =>
        !element.matches("ol, textarea, .ladder") &&
        /auto|scroll/.test(getComputedStyle(element).overflowY) &&
        element.scrollHeight > element.clientHeight + 1,
    );
    return [
      ...covered.map((element) => `covered: ${name(element)}`),
      ...scrolling.map((element) => `scrolls: ${name(element)}`),
    ];
  });
}
