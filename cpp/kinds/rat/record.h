#pragma once

#include "kinds/rat/bots.h"

namespace mazelab::rat {

// A game laid out for a timeline. Time 0 is the start, and time t is just after the t-th action.
struct GameRecord {
  static constexpr std::uint32_t never = ~std::uint32_t{0};

  // Plan i was made at `times[i]`, and meant to walk `walks` from `offsets[i]` up to `offsets[i + 1]`.
  struct Plans {
    std::vector<std::uint32_t> times;
    std::vector<State> targets;
    std::vector<std::uint8_t> reasons;
    std::vector<std::uint32_t> offsets{0};
    std::vector<State> walks;
  };

  // One entry for each time.
  std::vector<State> positions;
  std::vector<std::uint8_t> carrying;
  std::vector<std::uint8_t> successes;
  std::vector<std::uint32_t> smells;
  std::vector<double> scores;
  // For each time, the count of each item of the ledger in turn.
  std::vector<std::uint32_t> counts;
  // When each cell was first seen, and when each piece was grabbed or eaten.
  std::vector<std::uint32_t> seenAt;
  std::vector<std::uint32_t> takenAt;
  Plans plans;
};

class GameRecorder {
 public:
  GameRecorder(const RatMaze& maze, const Game& game);

  // Call when the bot has chosen an action, before the game has taken it.
  void noteIntent(const Bot& bot);
  void noteOutcome();

  GameRecord finish() { return std::move(record_); }

 private:
  const RatMaze& maze_;
  const Game& game_;
  GameRecord record_;
  bool onCheese_ = false;
};

}  // namespace mazelab::rat
