#pragma once

#include "kinds/rat/bots.h"

namespace mazelab::rat {

// Lays a game out for a timeline, as `RatRecord` in the library describes it. Time 0 is the start, and time t
// is just after the t-th action.
class GameRecorder {
 public:
  static constexpr std::uint32_t never = ~std::uint32_t{0};

  GameRecorder(const RatMaze& maze, const Game& game);

  // Call when the bot has chosen an action, before the game has taken it.
  void noteIntent(const Bot& bot);
  void noteOutcome();

  Value finish();

 private:
  const RatMaze& maze_;
  const Game& game_;
  Value::Integers positions_;
  Value::Bytes carrying_;
  Value::Bytes successes_;
  Value::Integers smells_;
  Value::Doubles scores_;
  Value::Integers counts_;
  Value::Integers seenAt_;
  Value::Integers takenAt_;
  // A plan is stored once, however many actions follow it.
  Value::Integers planTimes_;
  Value::Integers planTargets_;
  Value::Bytes planReasons_;
  Value::Integers planOffsets_{0};
  Value::Integers planWalks_;
  bool onCheese_ = false;
};

}  // namespace mazelab::rat
