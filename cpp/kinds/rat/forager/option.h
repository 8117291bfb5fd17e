#pragma once

#include "kinds/rat/bot.h"

namespace mazelab::rat {

// What the forager knows about an option. Each is scaled to lie near -1 to 1, and is 0 where it does not
// apply. The weights are laid out in this order.
namespace trait {
enum Trait : std::uint8_t {
  // The state of the game, the same for every option
  exitKnown,
  carrying,
  onErrand,
  allFound,
  piecesUnseen,
  piecesWaiting,
  explored,
  frontiers,
  loopiness,
  deadEndRate,
  lattice,
  errandLength,
  errandSaving,
  exitDistance,
  secondNearest,
  // What kind of option it is
  fetches,
  delivers,
  smells,
  // The walk
  distance,
  nearness,
  turnsLeft,
  turnsRight,
  towardsFrontiers,
  onTheWay,
  spur,
  towardsExit,
  detour,
  // The frontier
  firstStep,
  nearRoom,
  room,
  narrowness,
  enclosed,
  vista,
  hemmedIn,
  links,
  linkNearness,
  linkSaving,
  age,
  outwards,
  nearEdge,
  crookedness,
  passedLater,
  shortcutDetour,
  shortcutSaving,
  // Scent: what is known past a frontier, or what a smell would add
  clearSteps,
  clearShare,
  unclearRoom,
  warm,
  // The unknown at large
  territory,
  territoryShare,
  basin,
  basinShare,
  towardsUnknown,
  awayFromUnknown,
  count,
};
}  // namespace trait

using Traits = std::array<float, trait::count>;

// Something that the forager could do next: walk to the target, and perhaps act there.
struct Option {
  Point target;
  Reason reason;
  std::optional<Action> onArrival;
  Traits traits{};
};

// Chooses among two options or more.
class Judge {
 public:
  virtual std::size_t choose(std::span<const Option> options) = 0;

 protected:
  ~Judge() = default;
};

}  // namespace mazelab::rat
