#include "edge/rat.h"

#include "bindings/expose.h"
#include "kinds/rat/rat_puzzle.h"

namespace mazelab::rat {
namespace {

using emscripten::val;

// Plays the letters in `actions`, or else a bot; with `record`, lays the game out for a timeline.
Value run(Puzzle& puzzle, const Value& options) {
  const RatMaze maze = ratMazeOf(puzzle);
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

Value best(Puzzle& puzzle, const Value& options) {
  const RatMaze maze = ratMazeOf(puzzle);
  const Rules rules = rulesIn(options);
  const BestRun found = bestRun(maze, rules);
  return runOf(found, replay(maze, rules, found.actions));
}

Value listed(const Value& /*options*/) { return catalogue(); }

val startGame(Puzzle& puzzle, const val& options) {
  return answer([&] { return val(std::make_unique<Game>(ratMazeOf(puzzle), rulesIn(fromJs(options)))); });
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
