#pragma once

#include "edge/value.h"
#include "kinds/rat/best_run.h"
#include "kinds/rat/record.h"

// Converts the rat's types to and from the library's data, which web/engine/rat/types.ts describes.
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
Value toValue(GameRecord record);
Value stateOf(const Game& game);
// The state, with the letters of every action so far.
Value runOf(const Game& game);
Value runOf(const BestRun& best, const Game& replayed);
// The bots, their switches and the default rules.
Value catalogue();

}  // namespace mazelab::rat
