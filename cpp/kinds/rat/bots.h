#pragma once

#include <memory>

#include "kinds/rat/bot.h"
#include "kinds/rat/game.h"
#include "kinds/rat/switches.h"

namespace mazelab::rat {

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
