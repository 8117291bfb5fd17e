#include "kinds/rat/best_run.h"

#include <algorithm>

#include "kinds/rat/game.h"
#include "kinds/rat/route.h"

namespace mazelab::rat {
namespace {

class Planner {
 public:
  Planner(const RatMaze& maze, const Rules& rules)
      : maze_(maze),
        rules_(rules),
        limit_(rules.limitFor(maze)),
        cells_(cellsOf(maze)),
        fromStart_(cells_),
        flood_(cells_) {
    fromStart_.fill(cells_, maze.start);
    exitOpen_ = fromStart_.distanceTo(maze.exit) != Flood::unreached;
    flood_.fill(cells_, exitOpen_ ? maze.exit : maze.start);
    for (const Point point : flood_.reached()) {
      if (cells_[point] != Cell::cheese) continue;
      pieces_.push_back(point);
      toExit_.push_back(exitOpen_ ? flood_.distanceTo(point) : 0);
    }
  }

  BestRun run(int exactUpTo) {
    const bool exact = static_cast<int>(pieces_.size()) <= std::min(exactUpTo, maxExactPieces);
    const Distances distances = measure();
    BestRun best;
    best.actions = walk(exact ? exactRoute(distances, rules_, limit_) : goodRoute(distances, rules_, limit_));
    best.score = replay(maze_, rules_, best.actions).score();
    best.upperBound = exact ? best.score : upperBound();
    return best;
  }

 private:
  // Each piece costs a flood of the maze, so of very many only those nearest the exit are planned for.
  Distances measure() {
    constexpr std::size_t cellBudget = 100'000'000;
    const auto most = std::clamp<std::size_t>(cellBudget / fromStart_.reached().size(), maxExactPieces, 1000);
    std::vector<Point> places = pieces_;
    places.resize(std::min(most, places.size()));
    Distances distances{static_cast<int>(places.size())};
    places.push_back(maze_.start);
    places.push_back(maze_.exit);
    for (const Point from : places) {
      flood_.fill(cells_, from);
      for (const Point to : places) distances.table.push_back(flood_.distanceTo(to));
    }
    return distances;
  }

  Actions walk(const Route& route) {
    Actions actions;
    Point here = maze_.start;
    const auto visit = [&](Point place, Action onArrival) {
      flood_.fill(cells_, here, Flood::unreached, place);
      flood_.appendWalk(place, actions);
      actions.push_back(onArrival);
      here = place;
    };
    for (const auto [piece, delivered] : route.stops) {
      visit(pieces_[piece], delivered ? Action::grab : Action::eat);
      if (delivered) visit(maze_.exit, Action::drop);
    }
    if (route.exits) visit(maze_.exit, Action::exit);
    return actions;
  }

  // A run within the limit loses nothing if each action costs more and the limit's worth is paid back.
  Points upperBound() const {
    Points bound = boundWithoutLimit(0);
    for (Points surcharge = 1; surcharge * limit_ < 4 * bound; surcharge += 1 + surcharge / 8) {
      bound = std::min(bound, boundWithoutLimit(surcharge) + surcharge * limit_);
    }
    return bound;
  }

  // Charge each delivery with the walk from the exit and back, and each meal with no walk at all. The real
  // walks are at least as long, but for the first piece, which is reached from the start instead.
  Points boundWithoutLimit(Points surcharge) const {
    const Points action = rules_.actionCost + surcharge;
    const Points step = rules_.moveCost + action;
    Points sum = exitOpen_ ? std::max<Points>(0, rules_.exitPoints - action) : 0;
    int headStart = -fromStart_.distanceTo(maze_.exit);
    for (std::size_t piece = 0; piece < pieces_.size(); ++piece) {
      const Points delivery = exitOpen_ ? rules_.dropPoints - 2 * action - 2 * step * toExit_[piece] : 0;
      sum += std::max<Points>({0, rules_.eatPoints - action, delivery});
      headStart = std::max(headStart, toExit_[piece] - fromStart_.distanceTo(pieces_[piece]));
    }
    return std::max<Points>(0, sum + headStart * step - action);
  }

  const RatMaze& maze_;
  const Rules& rules_;
  int limit_;
  Grid<Cell> cells_;
  Flood fromStart_;
  Flood flood_;
  bool exitOpen_ = false;
  std::vector<Point> pieces_;  // those within reach, nearest the exit first
  std::vector<int> toExit_;
};

}  // namespace

BestRun bestRun(const RatMaze& maze, const Rules& rules, int exactUpTo) {
  return Planner(maze, rules).run(exactUpTo);
}

}  // namespace mazelab::rat
