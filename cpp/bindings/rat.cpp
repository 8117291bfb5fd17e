#include "edge/rat.h"

#include "bindings/expose.h"
#include "edge/boards.h"
#include "edge/options.h"
#include "edge/solving.h"
#include "kinds/rat/rat_puzzle.h"

namespace mazelab::rat {
namespace {

using emscripten::val;

// The maze of a rat's puzzle, or of a plain maze taken as one without cheese.
RatMaze ratMazeOf(const OpenPuzzle& open, const Request& ends = {}) {
  const Kind& kind = open.puzzle->kind();
  const Value board = boardOf(*open.puzzle);
  const bool isPlainMaze = &kind == &mazeKind && board["items"].isNull() &&
                           countAbove(open.puzzle->grid()->cells.cells(), Maze::floor) == 0;
  if (&kind != &ratKind && !isPlainMaze)
    fail("not-applicable", {"a rat needs a maze of walls and plain floor"});
  return RatPuzzle::build([&](std::string_view name, Field field) { fillField(board, name, field); })
      ->maze(ends);
}

// The best run, with the fields of a search's result that a walk has too.
Value solveGame(OpenPuzzle& open, const Value& options) {
  const RatMaze maze = ratMazeOf(open, toRequest(options));
  const Rules rules = rulesIn(options);
  const BestRun found = bestRun(maze, rules);
  Game game(maze, rules);
  Result walk{.path = {maze.cells.stateOf(maze.start)}, .method = Method(Algorithm::bfs)};
  for (const Action action : found.actions) {
    game.act(action);
    if (isMove(action)) walk.path.push_back(maze.cells.stateOf(game.position()));
  }
  if (game.exited()) {
    walk.status = Status::found;
    walk.cost = static_cast<double>(walk.path.size() - 1);
  }
  if (!found.exact()) {
    walk.caveat = concat({"With more than 16 pieces the search is not exact: no run scores more than ",
                          found.upperBound, "."});
  }
  Value result = toValue(walk, open.searcher.solver());
  const Value run = runOf(found, game);
  for (const auto& [name, field] : *run.as<Value::Record>()) result.set(name, field);
  return result;
}

// Plays the letters in `actions`, or else a bot; with `record`, lays the game out for a timeline.
Value run(OpenPuzzle& open, const Value& options) {
  const RatMaze maze = ratMazeOf(open);
  Game game(maze, rulesIn(options));
  std::optional<GameRecorder> recorder;
  if (options.flag("record").value_or(false)) recorder.emplace(maze, game);
  const auto act = [&](Action action) {
    game.act(action);
    if (recorder) recorder->noteOutcome();
  };
  Value name;
  if (const auto letters = options.text("actions")) {
    for (const Action action : readActions(*letters)) act(action);
  } else {
    const auto [kind, switches] = botIn(options);
    const auto bot = kind.make(game.briefing(), switches);
    name = kind.name;
    for (std::optional<Action> action; !game.over() && (action = bot->act(game.observation()));) {
      if (recorder) recorder->noteIntent(*bot);
      act(*action);
    }
  }
  Value result = runOf(game).set("bot", std::move(name));
  if (recorder) result.set("record", toValue(recorder->finish()));
  return result;
}

Value best(OpenPuzzle& open, const Value& options) {
  const RatMaze maze = ratMazeOf(open);
  const Rules rules = rulesIn(options);
  const BestRun found = bestRun(maze, rules);
  return runOf(found, replay(maze, rules, found.actions));
}

Value listed(const Value& /*options*/) { return catalogue(); }

val startGame(OpenPuzzle& open, const val& options) {
  return answer([&] { return val(std::make_unique<Game>(ratMazeOf(open), rulesIn(fromJs(options)))); });
}

Value openingOf(const Game& game) {
  return Value().set("briefing", toValue(game.briefing())).set("observation", toValue(game.observation()));
}

template <Value (*question)(const Game&)>
val onGame(Game& game) {
  return answer([&] { return toJs(question(game)); });
}

val actInGame(Game& game, const val& request) {
  return answer([&] {
    const Value given = fromJs(request);
    const std::string_view letter = given.text("action").value_or("");
    const Actions actions = readActions(letter);
    if (actions.size() != 1)
      fail("unknown-action", {"expected the letter of one action, not ", inQuotes(letter)});
    return toJs(toValue(game.act(actions[0])));
  });
}

val startBot(const val& briefing, const val& options) {
  return answer([&] {
    const auto [kind, switches] = botIn(fromJs(options));
    return val(kind.make(toBriefing(fromJs(briefing)), switches));
  });
}

val askBot(Bot& bot, const val& observation) {
  return answer([&] {
    const auto action = bot.act(toObservation(fromJs(observation)));
    if (!action) return val::null();
    return toJs(Value()
                    .set("action", lettersOf(bot.intended().first(1)))
                    .set("intended", lettersOf(bot.intended()))
                    .set("target", toValue(bot.plan().target))
                    .set("reason", reasonNames[static_cast<int>(bot.plan().reason)].name));
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(rat) {
  emscripten::class_<Game>("NativeGame");
  emscripten::class_<Bot>("NativeBot");
  emscripten::function("ratCatalogue", &onData<listed>);
  emscripten::function("solveGame", &onPuzzle<solveGame>);
  emscripten::function("ratRun", &onPuzzle<run>);
  emscripten::function("ratBest", &onPuzzle<best>);
  emscripten::function("startGame", &startGame);
  emscripten::function("actInGame", &actInGame);
  emscripten::function("gameState", &onGame<stateOf>);
  emscripten::function("gameRun", &onGame<runOf>);
  emscripten::function("gameOpening", &onGame<openingOf>);
  emscripten::function("startBot", &startBot);
  emscripten::function("askBot", &askBot);
}

}  // namespace mazelab::rat
