import { Ban, CircleDot, Flag } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { LockBoard } from "../../engine/boards.ts";
import { IconButton } from "../../ui/controls/IconButton.tsx";
import { PlaybackButton } from "../../ui/controls/PlaybackButton.tsx";
import { askedBoard, editAsked } from "../../ui/editing/named-ends.ts";
import { useLab } from "../../ui/state/hooks.ts";
import { formatNumber } from "../../ui/wording.ts";
import type { Dial } from "./dial.ts";
import { Wheels } from "./Wheels.tsx";

const mostTurnsListed = 200;

/** The wheels, and what can be made of the code that they show. */
export function Padlock({ dial }: { dial: Dial }): JSX.Element {
  const lab = useLab();
  const board = askedBoard(lab, "lock");
  const code = dial.code.value;
  const isDead = board.deadends.includes(code);
  const edit = (changes: Partial<LockBoard>) => (): void => {
    dial.turnTo(code);
    editAsked(lab, { ...board, ...changes });
  };
  const deadends = isDead ? board.deadends.filter((other) => other !== code) : [...board.deadends, code];
  return (
    <div class="lock-dial">
      <Wheels
        code={code}
        symbols={board.symbols}
        open={code === board.target && !isDead}
        stuck={isDead}
        onChange={(next) => dial.turnTo(next)}
      />
      {lab.editable.value && (
        <div class="lock-roles" role="group" aria-label={`Make ${code}`}>
          <IconButton
            label="As start"
            icon={CircleDot}
            captioned
            pressed={code === board.start}
            onClick={edit({ start: code })}
          />
          <IconButton
            label="As target"
            icon={Flag}
            captioned
            pressed={code === board.target}
            onClick={edit({ target: code })}
          />
          <IconButton
            label="As dead end"
            icon={Ban}
            captioned
            pressed={isDead}
            onClick={edit({ deadends })}
          />
        </div>
      )}
    </div>
  );
}

function Turn({ code, before = code }: { code: string; before?: string }): JSX.Element {
  const wheel = [...code].findIndex((symbol, index) => symbol !== before[index]);
  if (wheel < 0) return <code>{code}</code>;
  return (
    <>
      <code>
        {code.slice(0, wheel)}
        <mark>{code[wheel]}</mark>
        {code.slice(wheel + 1)}
      </code>
      <span class="muted">
        wheel {wheel + 1}: {before[wheel]} → {code[wheel]}
      </span>
    </>
  );
}

/** The solution, to pick a turn from or to play on the wheels. */
export function Turns({ dial }: { dial: Dial }): JSX.Element | null {
  const [path, playing] = [dial.path.value, dial.playing.value];
  const shown = path.indexOf(dial.code.value);
  const list = useRef<HTMLOListElement>(null);
  // Not scrollIntoView, which would move the page as well.
  useLayoutEffect(() => {
    const item = list.current?.children[shown] as HTMLElement | undefined;
    if (!item || !playing) return;
    const { clientWidth, clientHeight } = list.current!;
    list.current!.scrollTo(item.offsetLeft - clientWidth / 2, item.offsetTop - clientHeight / 2);
  }, [shown, playing]);
  if (path.length < 2) return null;
  return (
    <div class="lock-turns">
      <PlaybackButton playback={dial} moves="turns" />
      <ol ref={list} aria-label="Turns">
        {path.slice(0, mostTurnsListed + 1).map((code, turn) => (
          <li key={turn}>
            <button aria-current={turn === shown && "step"} onClick={() => dial.turnTo(code)}>
              <span class="muted">{turn}</span>
              <Turn code={code} before={path[turn - 1]} />
              {turn === 0 && <span class="muted">start</span>}
            </button>
          </li>
        ))}
        {path.length > mostTurnsListed + 1 && (
          <li class="muted">and {formatNumber(path.length - mostTurnsListed - 1)} more</li>
        )}
      </ol>
    </div>
  );
}
