#pragma once

#include "base/value.h"
#include "kinds/rat/best_run.h"
#include "kinds/rat/bots.h"

// The game's types to and from the plain data of the library, where they are described.
namespace mazelab::rat {

// Reads the field `rules`.
Rules rulesIn(const Value& options);

struct BotChoice {
  const BotKind& kind;
  Switches switches;
};
// Reads the fields `bot` and `switches`.
BotChoice botIn(const Value& options);

Briefing toBriefing(const Value& briefing);
Observation toObservation(const Value& observation);

Value toValue(const Briefing& briefing);
Value toValue(const Observation& observation);
// Where the game stands; and with that, the letters that led there.
Value stateOf(const Game& game);
Value runOf(const Game& game);
Value runOf(const BestRun& best, const Game& replayed);
// The bots, their switches and the default rules.
Value catalogue();

}  // namespace mazelab::rat
