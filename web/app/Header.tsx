import { ChevronDown, Menu as MenuIcon, Pencil } from "lucide-preact";
import type { JSX } from "preact";
import { IconButton } from "../ui/controls/IconButton.tsx";
import { Menu } from "../ui/controls/Menu.tsx";
import { UndoButton } from "../ui/editing/Toolbar.tsx";
import { type Command, commands, share } from "./commands.ts";
import icon from "./icon.svg";
import { openFiles } from "./input.ts";
import { usePage } from "./page.ts";

function CommandButton({ command, look }: { command: Command; look: string }): JSX.Element {
  const page = usePage();
  const { label, icon: Icon, run, isOn } = command;
  return (
    <button class={`button ${look}`} aria-pressed={isOn?.(page)} onClick={() => run(page)}>
      <Icon size={18} aria-hidden />
      <span>{label}</span>
    </button>
  );
}

function KindMenu(): JSX.Element {
  const page = usePage();
  const kinds = Object.values(page.lab.setup.kinds);
  const present = page.lab.kind.value ?? kinds[0];
  const face = (
    <>
      <present.icon size={18} aria-hidden />
      <span>{present.label}</span>
      <ChevronDown size={15} aria-hidden />
    </>
  );
  return (
    <nav aria-label="Kind of puzzle">
      <Menu label={`Kind of puzzle: ${present.label}`} face={face}>
        {kinds.map((kind) => (
          <CommandButton
            key={kind.name}
            look="quiet"
            command={{
              label: kind.label,
              icon: kind.icon,
              run: () => void page.keeper.turnTo(kind),
              isOn: () => kind === present,
            }}
          />
        ))}
      </Menu>
    </nav>
  );
}

/** What a phone has in place of the toolbar. With the tools put away, a tap inspects again. */
function ToolButtons(): JSX.Element {
  const { tools, history, kind } = usePage().lab;
  const toggle = (): void => {
    tools.unfolded.value = !tools.unfolded.value;
    if (!tools.unfolded.value) tools.brush.value = "";
  };
  return (
    <div class="on-phone">
      {history.canUndo.value && <UndoButton />}
      <IconButton
        label={kind.value?.editor ? "Drawing tools" : "Editing tools"}
        icon={Pencil}
        pressed={tools.unfolded.value}
        onClick={toggle}
      />
    </div>
  );
}

export function Header(): JSX.Element {
  const page = usePage();
  const offered = commands.filter(({ suits }) => suits?.(page) ?? true);
  const openPicked = (input: HTMLInputElement): void => {
    void openFiles(page.lab, [...(input.files ?? [])]);
    input.value = "";
  };
  return (
    <header class="header">
      <h1>
        <img src={icon} alt="" width={24} height={24} />
        <span>Mazelab</span>
      </h1>
      <KindMenu />
      {offered.map(
        (command) =>
          command.inHeader && <CommandButton key={command.label} command={command} look="quiet off-phone" />,
      )}
      <div class="header-gap" />
      {page.lab.editable.value && <ToolButtons />}
      <CommandButton command={share} look="primary" />
      <Menu label="Menu" look="quiet" face={<MenuIcon size={20} aria-hidden />}>
        {offered.map((command) => (
          <CommandButton
            key={command.label}
            command={command}
            look={command.inHeader ? "quiet on-phone" : "quiet"}
          />
        ))}
      </Menu>
      <input
        ref={page.picker}
        type="file"
        multiple
        hidden
        onChange={(event) => openPicked(event.currentTarget)}
      />
    </header>
  );
}
