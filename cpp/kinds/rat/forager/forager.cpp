#include "kinds/rat/forager/forager.h"

#include <utility>

#include "kinds/rat/forager/judge.h"
#include "kinds/rat/forager/outlook.h"
#include "kinds/rat/forager/worth.h"

namespace mazelab::rat {
namespace {

// Does what is obvious, and at every fork lists its options and asks the judge.
class Forager final : public Bot {
 public:
  Forager(const Briefing& briefing, Switches switches, Judge& judge)
      : Bot(briefing), judge_(judge), chart_(known(), switches), outlook_(chart_) {}

 private:
  // It thinks again this often on an errand, and no more often on a walk through known cells.
  static constexpr int stepsBetweenThoughts = 4;

  bool notice(std::optional<Action> action, const Observation& observation) override {
    const int openBefore = std::exchange(openCells_, known().openCells());
    chart_.learn(action, observation);
    const bool moved = action && isMove(*action);
    const bool arrived = known().position() == known().start() + plan().target;
    newlyOpen_ = openCells_ - openBefore;
    if (!moved || arrived) secondThoughts_ = 0;
    if (!moved) return false;
    ++stepsSinceThought_;
    if (arrived || newlyOpen_ > 0 || actionHere()) return false;
    // Every walk ends in something new, but only if the rat cannot change its mind for ever.
    return secondThoughts_ >= 2 || stepsSinceThought_ < stepsBetweenThoughts || !frontierBeside();
  }

  Plan decide() override {
    if (auto plan = actionHere()) return *std::move(plan);
    if (auto plan = followCorridor()) return *std::move(plan);
    stepsSinceThought_ = 0;
    const auto options = outlook_.options();
    if (options.empty()) return known().exit() ? leave() : eatWithoutExit();
    const Option& choice = options[options.size() > 1 ? judge_.choose(options) : 0];
    if (choice.target != known().start() + plan().target) ++secondThoughts_;
    onErrand_ = choice.traits[trait::onErrand] > 0;
    return errand(choice.reason, choice.target, choice.onArrival);
  }

  std::optional<Plan> actionHere() const {
    const Point here = known().position();
    const Rules& rules = known().rules();
    if (known().carrying() && here == known().exit() && known().actionsLeft() > 1) {
      return planFor(Reason::deliver, here, {Action::drop});
    }
    const bool lastAction = !known().exit() && rules.limit && known().actionsLeft() == 1;
    if (known().carrying() && lastAction) return planFor(Reason::eat, here, {Action::eat});
    if (known().cells()[here] != Cell::cheese) return std::nullopt;
    const auto action = lastAction ? Action::eat : wayToTake(chart_, here, 0);
    if (!action) return std::nullopt;
    return planFor(action == Action::eat ? Reason::eat : Reason::fetch, here, {*action});
  }

  std::optional<Direction> frontierBeside() const {
    for (Direction side = 0; side < straightDirections; ++side) {
      if (chart_.isFrontier(known().position() + compass[side])) return side;
    }
    return std::nullopt;
  }

  // A step that showed one plain cell, and nothing else, is followed by a step onto it.
  std::optional<Plan> followCorridor() {
    const auto side = frontierBeside();
    const bool thoughtDue =
        plan().actions.empty() || (onErrand_ && stepsSinceThought_ >= stepsBetweenThoughts);
    if (!side || newlyOpen_ != 1 || thoughtDue || !isMove(plan().actions.back())) return std::nullopt;
    const Point here = known().position();
    const Point next = here + compass[*side];
    const bool justSeen = chart_.age(next) < straightDirections - 1;
    const bool plain = known().cells()[here] == Cell::open && known().cells()[next] == Cell::open;
    if (!justSeen || !plain || !leavesTimeToExit(chart_, next, 1) || outlook_.isCramped(next))
      return std::nullopt;
    return planFor(plan().reason, next, {moveTowards(*side)});
  }

  Plan leave() const {
    const bool hurried = !leavesTimeToExit(chart_, known().position(), 2);
    return errand(hurried ? Reason::outOfActions : Reason::leave, *known().exit(), Action::exit);
  }

  // With its hands empty again, it will go for the next piece.
  Plan eatWithoutExit() const {
    if (known().carrying()) return planFor(Reason::eat, known().position(), {Action::eat});
    return {};
  }

  Plan errand(Reason reason, Point target, std::optional<Action> onArrival) const {
    Actions actions = outlook_.walkTo(target);
    if (onArrival) actions.push_back(*onArrival);
    return planFor(reason, target, std::move(actions));
  }

  Judge& judge_;
  Chart chart_;
  Outlook outlook_;
  int openCells_ = 0;
  int newlyOpen_ = 0;
  int stepsSinceThought_ = 0;
  int secondThoughts_ = 0;
  bool onErrand_ = false;
};

}  // namespace

std::unique_ptr<Bot> makeJudgedForager(const Briefing& briefing, Switches switches, Judge& judge) {
  return std::make_unique<Forager>(briefing, switches, judge);
}

std::unique_ptr<Bot> makeForager(const Briefing& briefing, Switches switches) {
  return makeJudgedForager(briefing, switches,
                           (switches & weighOptions) != 0 ? trainedJudge() : hastyJudge());
}

}  // namespace mazelab::rat
