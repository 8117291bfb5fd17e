import type { LucideIcon } from "lucide-preact";
import type { JSX } from "preact";

interface Props {
  label: string;
  icon: LucideIcon;
  onClick(): void;
  shortcut?: string;
  pressed?: boolean;
  disabled?: boolean;
  /** Shows the label under the icon. */
  captioned?: boolean;
  primary?: boolean;
}

export function IconButton({
  label,
  icon: Icon,
  onClick,
  shortcut,
  pressed,
  disabled,
  captioned,
  primary,
}: Props): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? "icon-button primary" : "icon-button"}
      title={shortcut ? `${label} (${shortcut.toUpperCase()})` : label}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      <Icon size={18} aria-hidden />
      {captioned && <span>{label}</span>}
    </button>
  );
}
