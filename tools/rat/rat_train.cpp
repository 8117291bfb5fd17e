// Trains the forager's judge further by policy gradient, and writes new weights. See docs/rat.md.
#include <cstdio>
#include <ranges>

#include "kinds/rat/bots.h"
#include "kinds/rat/forager/forager.h"
#include "kinds/rat/forager/judge.h"
#include "learner.h"
#include "onlooker.h"
#include "trials.h"

namespace mazelab::rat {
namespace {

using Critic = Learner<Onlooker::factCount, 31>;
constexpr int meritUnits = std::tuple_size_v<Merit::Sums> - 1;
// Points are counted in these, to keep the critic's figures near 1.
constexpr float pointsUnit = 600;

struct Lesson {
  RatMaze maze;
  // Where a person placed the exit and the cheese, a find is not all luck.
  bool isPlacedAtRandom = true;
};

// Chooses at random, by merit, and afterwards makes the choices that turned out well more likely. How well is
// measured against a critic's forecast, less the luck of the finds, which would otherwise drown it.
class Trainer final : public Judge {
 public:
  explicit Trainer(std::uint64_t seed) : random_(seed) { merit_.net = merit_.average = trainedMerit(); }

  void play(const Lesson& lesson, Switches switches) {
    const RatMaze& maze = lesson.maze;
    Game game(maze, Rules());
    onlooker_.emplace(maze, game);
    choices_.clear();
    const auto bot = makeJudgedForager(game.briefing(), switches, *this);
    for (std::optional<Action> action; !game.over() && (action = bot->act(game.observation()));) {
      game.act(*action);
      onlooker_->watch();
    }
    closeChoice();
    if (!lesson.isPlacedAtRandom) {
      for (Choice& choice : choices_) choice.luck = {};
    }
    review();
  }

  void step(float meritRate, float criticRate) {
    merit_.naturalStep(meritRate);
    critic_.adamStep(criticRate);
    for (Critic& worth : luckWorth_) worth.adamStep(criticRate);
  }

  void write(const std::string& path) const {
    std::ofstream file(path);
    file << "// Written by tools/rat/rat_train.cpp: the rows of `Merit`.\n";
    for (const auto& row : merit_.average.rows) {
      for (const char* before = "{"; const float weight : row) {
        file << std::exchange(before, ", ") << std::lround(weight / weightUnit);
      }
      file << "},\n";
    }
    if (!file) fail("unwritable", {"cannot write ", path});
  }

  // What choices have cost since the last call, against a rat that is handed the map.
  double takeLoss() { return std::exchange(loss_, 0); }

 private:
  struct Choice {
    std::vector<Option> options;
    std::vector<float> chances;
    std::size_t taken = 0;
    Onlooker::Facts facts;
    float promise = 0;
    float gain = 0;
    Onlooker::Luck luck{};
  };

  std::size_t choose(std::span<const Option> options) override {
    Choice choice;
    for (const Option& option : options) choice.chances.push_back(merit_.net(option.traits));
    const float most = std::ranges::max(choice.chances);
    float sum = 0;
    for (float& chance : choice.chances) sum += chance = std::exp(chance - most);
    for (float& chance : choice.chances) chance /= sum;
    // A foregone choice teaches next to nothing.
    const auto likeliest = std::ranges::max_element(choice.chances);
    if (*likeliest > 0.98F) return likeliest - choice.chances.begin();
    closeChoice();
    choice.options.assign(options.begin(), options.end());
    choice.facts = onlooker_->facts(options[0].traits);
    choice.promise = onlooker_->promise();
    double lot = random_.fraction();
    while (choice.taken + 1 < options.size() && (lot -= choice.chances[choice.taken]) > 0) ++choice.taken;
    return choices_.emplace_back(std::move(choice)).taken;
  }

  void closeChoice() {
    const Onlooker::Luck luck = onlooker_->takeLuck();
    if (choices_.empty()) return;
    choices_.back().gain = (onlooker_->promise() - choices_.back().promise) / pointsUnit;
    choices_.back().luck = luck;
  }

  void review() {
    // The share of each later surprise that is put down to the choice before it.
    constexpr float credit = 0.9F;
    // What it is worth to keep trying other options.
    constexpr float curiosity = 0.0007F;
    float later = 0;
    float advantage = 0;
    for (const Choice& choice : choices_ | std::views::reverse) {
      const float forecast = critic_.net(choice.facts);
      float surprise = choice.gain + std::exchange(later, forecast) - forecast;
      for (int find = 0; find < Onlooker::findCount; ++find) {
        surprise -= choice.luck[find] * luckWorth_[find].net(choice.facts);
      }
      for (int find = 0; find < Onlooker::findCount; ++find) {
        luckWorth_[find].push(choice.facts, std::clamp(surprise, -2.0F, 2.0F) * choice.luck[find]);
      }
      advantage = std::clamp(surprise + credit * advantage, -3.0F, 3.0F);
      critic_.push(choice.facts, advantage);
      float variety = 0;
      for (const float chance : choice.chances) variety -= chance * std::log(chance + 1e-9F);
      for (std::size_t index = 0; index < choice.options.size(); ++index) {
        const float chance = choice.chances[index];
        const float slope = (index == choice.taken ? 1 : 0) - chance;
        if (std::abs(slope) < 1e-3F) continue;
        merit_.push(choice.options[index].traits,
                    advantage * slope - curiosity * chance * (std::log(chance) + variety));
      }
      loss_ -= choice.gain * pointsUnit;
    }
  }

  Random random_;
  Learner<trait::count, meritUnits> merit_{random_};
  Critic critic_{random_};
  std::array<Critic, Onlooker::findCount> luckWorth_{Critic(random_), Critic(random_)};
  std::optional<Onlooker> onlooker_;
  std::vector<Choice> choices_;
  double loss_ = 0;
};

Lesson lesson(const std::vector<RatMaze>& layouts, Random& random) {
  if (!layouts.empty() && random.chance(0.75)) {
    const RatMaze& layout = layouts[random.below(layouts.size())];
    if (random.chance(0.12)) return {turned(layout, random.between(0, symmetries - 1)), false};
    return {placedAnew(layout, random.between(2, 8), random)};
  }
  constexpr std::array generators = {"backtracker", "kruskal", "prim", "rat",
                                     "backtracker", "kruskal", "rat",  "rooms"};
  const std::string_view generator = generators[random.below(generators.size())];
  return {generated(generator, generator != "rooms" && random.chance(0.6) ? random.fraction() : 0, random)};
}

void train(const std::string& path, int games, int seed, const std::vector<RatMaze>& layouts) {
  constexpr int gamesPerStep = 8;
  constexpr int gamesPerReport = 1000;
  constexpr int criticHeadStart = 1000;
  Random random(seed);
  Trainer trainer(random.next());
  for (int game = 1; game <= games; ++game) {
    // Now and then a switch is off, so that the judge learns to do without it.
    const Switches off = random.chance(0.08) ? useSmell << random.below(4) : 0;
    trainer.play(lesson(layouts, random), botNamed("forager").defaults & ~off);
    const float pace = 1 - 0.9F * game / games;
    if (game % gamesPerStep == 0) trainer.step(game > criticHeadStart ? 0.003F * pace : 0, 0.003F * pace);
    if (game % gamesPerReport != 0) continue;
    std::printf("%d games: %.0f points lost in each\n", game, trainer.takeLoss() / gamesPerReport);
    std::fflush(stdout);
  }
  trainer.write(path);
}

}  // namespace
}  // namespace mazelab::rat

int main(int count, char** words) {
  using namespace mazelab::rat;
  if (count < 4 || std::atoi(words[2]) <= 0) {
    std::fputs("usage: rat_train WEIGHTS.inc GAMES SEED [LAYOUT...]\n", stderr);
    return 2;
  }
  try {
    std::vector<mazelab::RatMaze> layouts;
    for (const char* path : std::span(words + 4, words + count)) layouts.push_back(readMaze(path));
    train(words[1], std::atoi(words[2]), std::atoi(words[3]), layouts);
  } catch (const mazelab::Error& error) {
    std::fprintf(stderr, "%s\n", error.message.c_str());
    return 2;
  }
}
