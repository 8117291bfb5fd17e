import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { ArenaNews } from "../../engine/rat/arena-news.ts";
import { usePalette } from "../../ui/board/use-palette.ts";
import { Select } from "../../ui/controls/Choices.tsx";
import { LabContext } from "../../ui/state/hooks.ts";
import { Lab } from "../../ui/state/lab.ts";
import { counted, formatNumber } from "../../ui/wording.ts";
import { client } from "../client.ts";
import icon from "../icon.svg";
import { chosenMaze, isLost, news } from "./feed.ts";
import { Rankings } from "./Rankings.tsx";
import { RatTile } from "./RatTile.tsx";

const lab = new Lab({ client, kinds: {}, modesOf: () => [] });

const mostAcross = 4;

function say(heard?: ArenaNews): string {
  if (isLost.value)
    return heard
      ? "The arena is not answering. Trying again…"
      : "No arena answers here. Start one with: mazelab arena MAZE…";
  if (!heard) return "Connecting…";
  const [leader, second] = heard.players;
  const field = `${counted(heard.players.length, "player")}, ${counted(heard.mazes.length, "maze")}.`;
  if (leader.score === 0) return field;
  return `${field} ${leader.name} ${leader.score === second?.score ? "shares the lead" : "leads"} with ${formatNumber(leader.score)}.`;
}

function Rats({ heard }: { heard: ArenaNews }): JSX.Element {
  const found = useMemo(() => heard, []);
  const wasBegun = (name: string, maze: string): boolean =>
    found.players.some((player) => player.name === name && player.games.some((game) => game.maze === maze));
  // By name, so that a tile stays in its place when the lead changes.
  const tiles = heard.players
    .toSorted((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }))
    .flatMap(({ name, watched }) =>
      watched ? (
        <RatTile
          key={`${name}\n${watched.maze}`}
          {...watched}
          name={name}
          rules={heard.rules}
          isOld={wasBegun(name, watched.maze)}
        />
      ) : (
        []
      ),
    );
  const across = Math.min(mostAcross, Math.ceil(Math.sqrt(tiles.length)));
  const grid = { "--across": across, "--down": Math.ceil(tiles.length / across) };
  if (tiles.length > 0)
    return (
      <div class="rat-tiles" style={grid}>
        {tiles}
      </div>
    );
  return (
    <div class="no-rats stack">
      <h2>No rat has moved{chosenMaze.value && " here"} yet</h2>
      <p>
        Point a bot at <code>{location.origin}/v1</code>, with one of the keys that the arena printed. Or send
        one of ours:
      </p>
      <pre>mazelab play --url {location.origin} --key KEY</pre>
    </div>
  );
}

export function ArenaPage(): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  usePalette(lab, root, "auto");
  const heard = news.value;
  return (
    <LabContext.Provider value={lab}>
      <div ref={root} class="mazelab arena">
        <header>
          <h1>
            <img src={icon} alt="" width={24} height={24} />
            Mazelab {heard?.contest ? "contest" : "arena"}
          </h1>
          <p role="status" class={isLost.value ? "bad" : "muted"}>
            {say(heard)}
          </p>
          {heard && !heard.contest && heard.mazes.length > 1 && (
            <Select
              label="Maze"
              value={chosenMaze.value}
              choices={[["", "Each rat’s latest"], ...heard.mazes.map((id) => [id, id] as const)]}
              onChange={(id) => (chosenMaze.value = id)}
            />
          )}
        </header>
        <main class={heard?.contest ? "contest" : "sandbox"}>
          {heard && <Rankings news={heard} byMaze={heard.contest} />}
          {heard &&
            (heard.contest ? (
              <p class="muted">The mazes stay hidden in a contest.</p>
            ) : (
              <Rats key={heard.run} heard={heard} />
            ))}
        </main>
      </div>
    </LabContext.Provider>
  );
}
