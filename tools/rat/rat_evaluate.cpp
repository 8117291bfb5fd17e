// Compares bots with Ransack, maze for maze. docs/rat.md has the commands and the results.
#include <chrono>
#include <cmath>
#include <cstdio>
#include <functional>

#include "kinds/rat/best_run.h"
#include "kinds/rat/bots.h"
#include "trials.h"

namespace mazelab::rat {
namespace {

constexpr const char* usage =
    "usage: rat_evaluate [--mazes N] [--seed N] [--bot NAME] [--ablate] [LAYOUT...]\n"
    "Plays on the layouts, or else on generated mazes. --ablate also turns off each switch in turn.\n";

struct Settings {
  int mazes = 400;
  int seed = 1;
  std::string bot{botKinds()[0].name};
  bool ablate = false;
  std::vector<RatMaze> layouts;
};

// One bot's regrets, set against Ransack's on the same mazes.
struct Entrant {
  std::string label;
  const BotKind& kind;
  Switches switches;
  std::vector<double> regrets;
  int exits = 0;
  double slowest = 0;

  void play(const RatMaze& maze, Points best) {
    const auto start = std::chrono::steady_clock::now();
    Game game(maze, Rules());
    rat::play(game, *kind.make(game.briefing(), switches));
    const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
    slowest = std::max(slowest, taken.count());
    regrets.push_back(static_cast<double>(best - game.score()));
    exits += game.exited() ? 1 : 0;
  }

  double mean() const {
    double sum = 0;
    for (const double regret : regrets) sum += regret;
    return sum / regrets.size();
  }

  // The 95% interval of a ratio of means comes from the paired differences that the ratio leaves.
  void report(const Entrant& ransack) const {
    const double ratio = mean() / ransack.mean();
    const double count = regrets.size();
    double squares = 0;
    for (std::size_t maze = 0; maze < regrets.size(); ++maze) {
      squares += std::pow(regrets[maze] - ratio * ransack.regrets[maze], 2);
    }
    const double margin = 1.96 * std::sqrt(squares / (count - 1) / count) / ransack.mean();
    std::printf("  %-28s regret %6.0f  %5.1f%% ± %4.1f less  exits %d  slowest %.0f ms\n", label.c_str(),
                mean(), 100 * (1 - ratio), 100 * margin, exits, slowest);
  }
};

void compare(const Settings& settings, const std::string& title, int mazes,
             const std::function<RatMaze(int, Random&)>& mazeNumbered) {
  const BotKind& ransack = botNamed("ransack");
  const BotKind& kind = botNamed(settings.bot);
  std::vector<Entrant> entrants{{"ransack", ransack, ransack.defaults}, {settings.bot, kind, kind.defaults}};
  for (Switches bit = 1; const SwitchName& name : switchNames()) {
    if (settings.ablate && (kind.defaults & bit) != 0) {
      entrants.push_back({concat({"  without ", name.name}), kind, kind.defaults & ~bit});
    }
    bit <<= 1;
  }
  Random random(settings.seed);
  for (int number = 0; number < mazes; ++number) {
    const RatMaze maze = mazeNumbered(number, random);
    const Points best = bestRun(maze, Rules()).score;
    for (Entrant& entrant : entrants) entrant.play(maze, best);
  }
  std::printf("%s: %d mazes\n", title.c_str(), mazes);
  for (const Entrant& entrant : entrants) entrant.report(entrants[0]);
}

void compareOnLayouts(const Settings& settings) {
  const auto& layouts = settings.layouts;
  compare(settings, "Placed anew", settings.mazes, [&](int number, Random& random) {
    const RatMaze& layout = layouts[number % layouts.size()];
    return placedAnew(layout, layout.cheese.size(), random);
  });
  compare(settings, "As given, mirrored and turned", symmetries * static_cast<int>(layouts.size()),
          [&](int number, Random&) { return turned(layouts[number / symmetries], number % symmetries); });
}

void compareOnGenerated(const Settings& settings) {
  const std::pair<const char*, double> recipes[] = {
      {"backtracker", 0}, {"backtracker", 0.5}, {"prim", 0},  {"prim", 0.5}, {"wilson", 0},
      {"wilson", 0.5},    {"division", 0},      {"rooms", 0}, {"caves", 0},  {"rat", 0},
  };
  for (const auto& recipe : recipes) {
    compare(settings, concat({recipe.first, recipe.second > 0 ? " with loops" : ""}), settings.mazes,
            [&](int, Random& random) { return generated(recipe.first, recipe.second, random); });
  }
}

Settings settingsFrom(const std::vector<std::string>& words) {
  Settings settings;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (words[at] == "--mazes") {
      settings.mazes = std::max(2, std::stoi(words.at(++at)));
    } else if (words[at] == "--seed") {
      settings.seed = std::stoi(words.at(++at));
    } else if (words[at] == "--bot") {
      settings.bot = words.at(++at);
    } else if (words[at] == "--ablate") {
      settings.ablate = true;
    } else {
      settings.layouts.push_back(readMaze(words[at]));
    }
  }
  return settings;
}

}  // namespace
}  // namespace mazelab::rat

int main(int count, char** words) {
  using namespace mazelab::rat;
  try {
    const Settings settings = settingsFrom({words + 1, words + count});
    (settings.layouts.empty() ? compareOnGenerated : compareOnLayouts)(settings);
    return 0;
  } catch (const mazelab::Error& error) {
    std::fprintf(stderr, "%s\n", error.message.c_str());
  } catch (const std::logic_error&) {
    std::fputs("an option lacks its value\n", stderr);
  }
  std::fputs(usage, stderr);
  return 2;
}
