/**
 * For `touchmove` on what a finger drags. Chromium starts an unseen fling at the end of a quick stroke even where
 * `touch-action` lets nothing scroll, and spends the next tap, anywhere on the page, on stopping it.
 */
export function preventFling(event: TouchEvent): void {
  const { currentTarget: dragged, cancelable } = event;
  if (cancelable && dragged instanceof Element && getComputedStyle(dragged).touchAction === "none")
    event.preventDefault();
}
