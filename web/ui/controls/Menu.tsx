import type { ComponentChildren, JSX, TargetedMouseEvent } from "preact";
import { useId, useRef } from "preact/hooks";

interface Props {
  /** The accessible name of the button that opens it. */
  label: string;
  /** What that button shows. */
  face: ComponentChildren;
  look?: "quiet";
  children: ComponentChildren;
}

const edge = 8;

/** Buttons and links that drop down under a button, and go away when one is pressed. */
export function Menu({ label, face, look, children }: Props): JSX.Element {
  const id = useId();
  const opener = useRef<HTMLButtonElement>(null);
  // It hangs from whichever side of its button is nearer the window's edge.
  const hang = (menu: HTMLElement): void => {
    const { left, right, bottom } = opener.current!.getBoundingClientRect();
    const isLeft = left + right < innerWidth;
    menu.style.inset = `${bottom + 4}px ${isLeft ? "auto" : `${innerWidth - right}px`} auto ${isLeft ? `${Math.min(left, innerWidth - 220 - edge)}px` : "auto"}`;
    menu.style.maxHeight = `${innerHeight - bottom - edge}px`;
  };
  // Before the item acts, so that a dialog hands the focus back to the opener.
  const close = ({ currentTarget }: TargetedMouseEvent<HTMLElement>): void => {
    currentTarget.hidePopover();
    opener.current!.focus();
  };
  return (
    <>
      <button ref={opener} class={`button ${look ?? ""}`} aria-label={label} title={label} popovertarget={id}>
        {face}
      </button>
      <div
        id={id}
        class="menu"
        popover="auto"
        onBeforeToggle={({ currentTarget }) => hang(currentTarget)}
        onClickCapture={close}
      >
        {children}
      </div>
    </>
  );
}
