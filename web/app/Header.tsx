import { CircleHelp, Dices, FileText, FolderOpen, LayoutGrid, type LucideIcon, Share2 } from "lucide-preact";
import type { ComponentType, JSX } from "preact";
import { useRef } from "preact/hooks";
import { lazy } from "../ui/controls/lazy.tsx";
import type { Kind } from "../ui/kind.ts";
import { Gallery } from "./Gallery.tsx";
import { HelpDialog } from "./HelpDialog.tsx";
import icon from "./icon.svg";
import { openFiles } from "./input.ts";
import { type DialogProps, type Page, usePage } from "./page.ts";

const GenerateDialog = lazy(async () => (await import("./generate/GenerateDialog.tsx")).GenerateDialog);
const ShareDialog = lazy(async () => (await import("./share/ShareDialog.tsx")).ShareDialog);

/** Each tab comes back to where it was left. */
function turnTo({ lab, leftInKind }: Page, kind: Kind): void {
  const present = lab.scene.peek();
  if (present?.board.kind === kind.name) return lab.stopOpening();
  if (present) leftInKind.set(present.board.kind, present);
  const scene = leftInKind.get(kind.name);
  if (scene) lab.show(scene);
  else void lab.openExample(kind.examples[0]);
}

interface ActionProps {
  label: string;
  icon: LucideIcon;
  onClick(): void;
  pressed?: boolean;
  look?: "quiet" | "primary";
}

function Action({ label, icon: Icon, onClick, pressed, look = "quiet" }: ActionProps): JSX.Element {
  return (
    <button class={`button ${look}`} aria-pressed={pressed} title={label} onClick={onClick}>
      <Icon size={17} aria-hidden />
      <span>{label}</span>
    </button>
  );
}

export function Header(): JSX.Element {
  const page = usePage();
  const { dialog, lab, showsText } = page;
  const opens = (content: ComponentType<DialogProps>) => (): void => void (dialog.value = content);
  const picker = useRef<HTMLInputElement>(null);
  const openPicked = (input: HTMLInputElement): void => {
    void openFiles(lab, [...(input.files ?? [])]);
    input.value = "";
  };
  return (
    <header class="header">
      <h1>
        <img src={icon} alt="" width={24} height={24} />
        <span>Mazelab</span>
      </h1>
      <nav class="kinds" aria-label="Kind of puzzle">
        {Object.values(lab.setup.kinds).map((kind) => (
          <Action
            key={kind.name}
            label={kind.label}
            icon={kind.icon}
            pressed={lab.kind.value === kind}
            onClick={() => turnTo(page, kind)}
          />
        ))}
      </nav>
      <div class="actions">
        <Action label="New" icon={Dices} onClick={opens(GenerateDialog)} />
        <Action label="Open" icon={FolderOpen} onClick={() => picker.current?.click()} />
        <Action label="Examples" icon={LayoutGrid} onClick={opens(Gallery)} />
        <Action
          label="Text"
          icon={FileText}
          pressed={showsText.value}
          onClick={() => (showsText.value = !showsText.value)}
        />
        <Action label="Help" icon={CircleHelp} onClick={opens(HelpDialog)} />
        <Action label="Share" icon={Share2} look="primary" onClick={opens(ShareDialog)} />
      </div>
      <input ref={picker} type="file" multiple hidden onChange={(event) => openPicked(event.currentTarget)} />
    </header>
  );
}
