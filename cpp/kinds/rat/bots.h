#pragma once

#include <memory>

#include "kinds/rat/bot.h"
#include "kinds/rat/game.h"

namespace mazelab::rat {

// A set of refinements, one bit each, in the order of `switchNames`.
using Switches = std::uint32_t;
enum Switch : Switches {
  stopEarly = 1 << 0,
  turnToCheese = 1 << 1,
  deliverInPassing = 1 << 2,
  eatWhenFar = 1 << 3,
  skipWhenTooFar = 1 << 4,
  weighOptions = 1 << 5,
  useSmell = 1 << 6,
  tryShortcuts = 1 << 7,
  boundTheMap = 1 << 8,
  learnWalls = 1 << 9,
};

struct SwitchName {
  std::string_view name;
  std::string_view summary;
};
std::span<const SwitchName> switchNames();

struct BotKind {
  std::string_view name;
  std::string_view summary;
  Switches offered;
  Switches defaults;
  std::unique_ptr<Bot> (*make)(const Briefing& briefing, Switches switches);
};
// The first is the default.
std::span<const BotKind> botKinds();
const BotKind& botNamed(std::string_view name);

// Lets the bot act until it has finished or the game is over.
void play(Game& game, Bot& bot);

}  // namespace mazelab::rat
