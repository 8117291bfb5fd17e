import type { JSX } from "preact";
import type { ArenaNews, GameNews } from "../../engine/rat/arena-news.ts";
import { counted, formatNumber } from "../../ui/wording.ts";

function GameCell({ game }: { game?: GameNews }): JSX.Element {
  if (!game) return <td class="muted">–</td>;
  return (
    <td title={counted(game.actions, "action")}>
      {formatNumber(game.score)}
      {game.state !== "exited" && <small>{game.state}</small>}
    </td>
  );
}

/** With `byMaze`, each maze has a column. */
export function Rankings({ news, byMaze }: { news: ArenaNews; byMaze: boolean }): JSX.Element {
  const { players, mazes } = news;
  const rankOf = (score: number): number => 1 + players.findIndex((player) => player.score === score);
  return (
    <section class="rankings" aria-label="Rankings" tabIndex={0}>
      <table class="table">
        <caption>Rankings</caption>
        <thead>
          <tr>
            <th scope="col">Rank</th>
            <th scope="col">Player</th>
            <th scope="col">Score</th>
            <th scope="col">Exits</th>
            {byMaze &&
              mazes.map((maze) => (
                <th key={maze} scope="col">
                  {maze}
                </th>
              ))}
          </tr>
        </thead>
        <tbody>
          {players.map(({ name, score, games }) => (
            <tr key={name}>
              <td>{rankOf(score)}</td>
              <th scope="row">{name}</th>
              <td class="total">{formatNumber(score)}</td>
              <td>{`${games.filter(({ state }) => state === "exited").length} of ${mazes.length}`}</td>
              {byMaze &&
                mazes.map((maze) => <GameCell key={maze} game={games.find((game) => game.maze === maze)} />)}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
