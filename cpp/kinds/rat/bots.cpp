#include "kinds/rat/bots.h"

#include "kinds/rat/forager/forager.h"
#include "kinds/rat/ransack.h"

namespace mazelab::rat {
namespace {

constexpr SwitchName switches[] = {
    {"stop-early", "Stop exploring once the exit and every piece are found"},
    {"turn-to-cheese", "Step onto cheese before any other new cell"},
    {"deliver-in-passing", "Pick up a piece while exploring, and drop it when on the exit"},
    {"eat-when-far", "Eat a piece when fetching it later would earn less"},
    {"skip-when-too-far", "Leave a piece when fetching it costs more than it pays"},
    {"weigh-options", "Weigh each option by its traits, in place of taking the nearest"},
    {"use-smell", "Smell, to rule out side turnings and to track cheese down"},
    {"try-shortcuts", "Head for the exit or a piece through cells not yet seen"},
    {"bound-the-map", "Work out where the edges must be from the maze's width and height"},
    {"learn-walls", "Learn from the walls seen which other cells are likely to be open"},
};

constexpr Switches ransackSwitches =
    stopEarly | turnToCheese | deliverInPassing | eatWhenFar | skipWhenTooFar;

constexpr Switches foragerSwitches = weighOptions | useSmell | tryShortcuts | boundTheMap | learnWalls;

constexpr BotKind kinds[] = {
    {"forager", "Weighs exploring, smelling, fetching and delivering at every fork", foragerSwitches,
     foragerSwitches, makeForager},
    {"ransack", "The contest's winner: explores depth first, then fetches what it found", ransackSwitches,
     ransackSwitches, makeRansack},
    {"exhaustive", "Visits every cell before it fetches anything", ransackSwitches, 0, makeRansack},
    {"carry-one", "Keeps the first piece for the exit and eats the rest", stopEarly | turnToCheese,
     stopEarly | turnToCheese, makeCarryOne},
};

}  // namespace

std::span<const SwitchName> switchNames() { return switches; }

std::span<const BotKind> botKinds() { return kinds; }

const BotKind& botNamed(std::string_view name) {
  std::string known;
  for (const BotKind& kind : kinds) {
    if (kind.name == name) return kind;
    known += concat({known.empty() ? "" : ", ", kind.name});
  }
  fail("bad-option", {"unknown bot ", inQuotes(name), ": choose from ", known});
}

void play(Game& game, Bot& bot) {
  while (!game.over()) {
    const auto action = bot.act(game.observation());
    if (!action) return;
    game.act(*action);
  }
}

}  // namespace mazelab::rat
