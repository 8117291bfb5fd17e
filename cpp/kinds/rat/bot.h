#pragma once

#include "kinds/rat/knowledge.h"

namespace mazelab::rat {

enum class Reason : std::uint8_t {
  seekExit,
  seekCheese,
  survey,
  pocket,
  scent,
  followScent,
  shortcut,
  fetch,
  eat,
  deliver,
  leave,
  outOfActions
};

struct ReasonName {
  std::string_view name;
  std::string_view text;
};
inline constexpr std::array<ReasonName, 12> reasonNames = {{
    {"seek-exit", "Looking for the exit"},
    {"seek-cheese", "Looking for cheese"},
    {"survey", "Visiting the cells that are left"},
    {"pocket", "Clearing a pocket, so as not to come back for it"},
    {"scent", "Smelling for cheese"},
    {"follow-scent", "Following the scent of a piece"},
    {"shortcut", "Trying a shortcut through the unknown"},
    {"fetch", "Fetching a piece of cheese"},
    {"eat", "Eating a piece that is not worth carrying"},
    {"deliver", "Carrying a piece to the exit"},
    {"leave", "Leaving: nothing more is worth the walk"},
    {"out-of-actions", "Leaving before the actions run out"},
}};

// What a bot means to do next, and why. The target is counted from the start.
struct Plan {
  Actions actions;
  Point target;
  Reason reason = Reason::seekExit;
};

// A player. It is given a briefing and observations, and nothing that leads to the maze.
class Bot {
 public:
  explicit Bot(const Briefing& briefing) : known_(briefing) {}
  virtual ~Bot() = default;

  // Takes the outcome of the last action, or the view from the start. Nothing means that the bot has
  // finished.
  std::optional<Action> act(const Observation& observation);

  const Plan& plan() const { return plan_; }
  // The rest of the plan, from the action last returned.
  std::span<const Action> intended() const {
    return std::span(plan_.actions).subspan(done_ > 0 ? done_ - 1 : 0);
  }

 protected:
  // Called after every action, once `known()` is up to date. Returns whether the plan still stands.
  virtual bool notice(std::optional<Action> action, const Observation& observation) = 0;
  // A plan with no actions ends the bot's game.
  virtual Plan decide() = 0;

  const Knowledge& known() const { return known_; }
  Plan planFor(Reason reason, Point target, Actions actions) const;

 private:
  Knowledge known_;
  Plan plan_;
  std::size_t done_ = 0;
  std::optional<Action> last_;
  bool finished_ = false;
};

}  // namespace mazelab::rat
