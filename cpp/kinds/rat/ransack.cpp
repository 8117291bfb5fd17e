#include "kinds/rat/ransack.h"

#include <utility>

#include "kinds/rat/cell_queue.h"

namespace mazelab::rat {
namespace {

class Ransack final : public Bot {
 public:
  Ransack(const Briefing& briefing, Switches switches, bool carriesOne)
      : Bot(briefing),
        switches_(switches),
        carriesOne_(carriesOne),
        notes_(known().cells()),
        flood_(known().cells()) {}

 private:
  struct Note {
    int seenAs = 0;   // from 1, in the order first seen
    int listed = -1;  // its place in the open list of the search under way
    std::int8_t firstTried = -1;
  };

  bool has(Switch refinement) const { return (switches_ & refinement) != 0; }
  Cell cellAt(Point point) const { return known().cells()[point]; }
  Points roundTrip(const Actions& walk) const {
    return 2 * known().rules().stepCost() * static_cast<Points>(walk.size() + 1);
  }

  // Left, ahead, right, back, as fixed when the rat first stood there.
  void forEachNeighbour(Point point, auto&& visit) const {
    for (int turn = 0; turn < straightDirections; ++turn) {
      const Direction direction = (notes_[point].firstTried + turn) % straightDirections;
      if (cellAt(point + compass[direction]) != Cell::wall) visit(point + compass[direction], direction);
    }
  }

  bool notice(std::optional<Action> action, const Observation& observation) override {
    if (action && !isMove(*action)) return true;
    const Point here = known().position();
    if (notes_[here].firstTried < 0) {
      // The winner turns by the move before the last one.
      notes_[here].firstTried = static_cast<std::int8_t>((heading_ + 3) % straightDirections);
      forEachNeighbour(here, [&](Point next, Direction) {
        if (notes_[next].seenAs > 0 || known().visited(next)) return;
        notes_[next].seenAs = ++seen_;
        ++unvisited_;
      });
      if (action) --unvisited_;
      if (observation.here == Cell::cheese) ++piecesMet_;
      arrived_ = true;
    }
    if (action) heading_ = directionOf(*action);
    return true;
  }

  Plan decide() override {
    if (!restOfWalk_.actions.empty()) return std::exchange(restOfWalk_, {});
    if (std::exchange(arrived_, false)) {
      if (auto plan = handleNewCell()) return *std::move(plan);
    }
    const bool exitMet = known().exit() && known().visited(*known().exit());
    const bool allMet = exitMet && piecesMet_ >= known().briefing().cheese;
    if (unvisited_ == 0 || (allMet && has(stopEarly))) return known().exit() ? collect() : eatWithoutExit();
    const Point target = nextToVisit();
    const Reason reason = allMet ? Reason::survey : known().exit() ? Reason::seekCheese : Reason::seekExit;
    return droppingOnTheWay(planFor(reason, target, walkTo(target)));
  }

  // The winner drops its piece whenever it crosses the exit, and then goes on with the same walk.
  Plan droppingOnTheWay(Plan walk) {
    if (!known().carrying() || !has(deliverInPassing)) return walk;
    Point point = known().position();
    for (auto rest = walk.actions.begin() + 1; rest != walk.actions.end(); ++rest) {
      point = point + compass[directionOf(rest[-1])];
      if (point != known().exit()) continue;
      Actions delivery(walk.actions.begin(), rest);
      delivery.push_back(Action::drop);
      walk.actions.erase(walk.actions.begin(), rest);
      restOfWalk_ = std::move(walk);
      return planFor(Reason::deliver, point, std::move(delivery));
    }
    return walk;
  }

  std::optional<Plan> handleNewCell() {
    const Point here = known().position();
    if (here == known().exit() && known().carrying() && has(deliverInPassing)) {
      return planFor(Reason::deliver, here, {Action::drop});
    }
    if (cellAt(here) != Cell::cheese) return std::nullopt;
    if (!known().carrying() && (carriesOne_ || has(deliverInPassing))) {
      return planFor(Reason::fetch, here, {Action::grab});
    }
    const Rules& rules = known().rules();
    if (carriesOne_ || (has(eatWhenFar) && known().exit() &&
                        roundTrip(walkTo(*known().exit())) > rules.dropPoints - rules.eatPoints)) {
      return planFor(Reason::eat, here, {Action::eat});
    }
    remembered_.push_back(here);
    return std::nullopt;
  }

  Point nextToVisit() {
    std::optional<Point> choice;
    forEachNeighbour(known().position(), [&](Point next, Direction) {
      if (known().visited(next)) return;
      const bool better =
          choice && has(turnToCheese) && cellAt(next) == Cell::cheese && cellAt(*choice) != Cell::cheese;
      if (!choice || better) choice = next;
    });
    for (int range = 8; !choice; range *= 2) {
      flood_.fill(known().cells(), known().position(), range);
      for (const Point point : flood_.reached()) {
        if (choice && flood_.distanceTo(point) > flood_.distanceTo(*choice)) break;
        if (!known().visited(point) && (!choice || notes_[point].seenAs < notes_[*choice].seenAs))
          choice = point;
      }
    }
    return *choice;
  }

  Plan collect() {
    const Point exit = *known().exit();
    if (known().carrying()) return errand(Reason::deliver, exit, Action::drop);
    if (known().position() != exit && fetched_ < remembered_.size()) {
      return planFor(Reason::fetch, exit, walkTo(exit));
    }
    while (fetched_ < remembered_.size()) {
      const Point piece = remembered_[fetched_++];
      if (has(skipWhenTooFar) && roundTrip(walkTo(piece)) >= known().rules().dropPoints) continue;
      return errand(Reason::fetch, piece, Action::grab);
    }
    return errand(Reason::leave, exit, Action::exit);
  }

  // The contest had no maze with its exit walled off. Cheese can still be eaten there.
  Plan eatWithoutExit() {
    if (known().carrying()) return planFor(Reason::eat, known().position(), {Action::eat});
    while (fetched_ < remembered_.size()) {
      const Point piece = remembered_[fetched_++];
      if (cellAt(piece) != Cell::cheese) continue;
      if (roundTrip(walkTo(piece)) < 2 * known().rules().eatPoints)
        return errand(Reason::eat, piece, Action::eat);
    }
    return {};
  }

  Plan errand(Reason reason, Point target, Action onArrival) {
    Actions actions = walkTo(target);
    actions.push_back(onArrival);
    return planFor(reason, target, std::move(actions));
  }

  // A* through visited cells. Among equal estimates the cell listed first wins, which decides the letters.
  Actions walkTo(Point goal) {
    struct Listed {
      Point point;
      int steps;
      Direction entering;
    };
    std::vector<Listed> list;
    CellQueue open;
    const auto estimate = [&](const Listed& entry) { return entry.steps + blocksBetween(entry.point, goal); };
    const auto reach = [&](const Listed& entry) {
      int& place = notes_[entry.point].listed;
      if (place >= 0 && list[place].steps <= entry.steps) return;
      if (place < 0) {
        place = static_cast<int>(list.size());
        list.emplace_back();
      }
      list[place] = entry;
      open.push(estimate(entry), place);
    };
    reach({known().position(), 0, 0});
    while (true) {
      const auto [cost, place] = open.pop();
      const Listed here = list[place];
      if (here.point == goal) break;
      if (cost != estimate(here) || !known().visited(here.point)) continue;
      forEachNeighbour(here.point, [&](Point next, Direction direction) {
        reach({next, here.steps + 1, direction});
      });
    }
    Actions walk(list[notes_[goal].listed].steps);
    Point point = goal;
    for (std::size_t step = walk.size(); step-- > 0;) {
      walk[step] = moveTowards(list[notes_[point].listed].entering);
      point = point - compass[directionOf(walk[step])];
    }
    for (const Listed& entry : list) notes_[entry.point].listed = -1;
    return walk;
  }

  Switches switches_;
  bool carriesOne_;
  Grid<Note> notes_;
  Flood flood_;
  Direction heading_ = 0;
  int seen_ = 0;
  int unvisited_ = 0;
  int piecesMet_ = 0;
  bool arrived_ = false;
  Plan restOfWalk_;
  std::vector<Point> remembered_;
  std::size_t fetched_ = 0;
};

}  // namespace

std::unique_ptr<Bot> makeRansack(const Briefing& briefing, Switches switches) {
  return std::make_unique<Ransack>(briefing, switches, false);
}

std::unique_ptr<Bot> makeCarryOne(const Briefing& briefing, Switches switches) {
  return std::make_unique<Ransack>(briefing, switches, true);
}

}  // namespace mazelab::rat
