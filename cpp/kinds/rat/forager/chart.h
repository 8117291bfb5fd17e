#pragma once

#include "kinds/rat/flood.h"
#include "kinds/rat/forager/wall_odds.h"

namespace mazelab::rat {

// What the forager works out from its knowledge, kept up to date at each step.
class Chart {
 public:
  struct Note {
    int toExit = Flood::unreached;  // along known cells
    int seenAt = 0;                 // from 1, in the order seen
    int trail = 0;                  // the smell that found cheese just past `clear`
    std::int16_t clear = -1;        // no unseen cheese lies within this many steps
    std::uint8_t ways = 0;          // a bit for each direction that leads to a known open cell
    bool smelled = false;
  };

  Chart(const Knowledge& known, Switches switches);

  void learn(std::optional<Action> action, const Observation& observation);

  const Knowledge& known() const { return known_; }
  const WallOdds& odds() const { return odds_; }
  const Note& operator[](Point point) const { return notes_[point]; }
  bool has(Switch refinement) const { return (switches_ & refinement) != 0; }

  // An open cell from which something new may be seen.
  bool isFrontier(Point point) const;
  // A piece that was smelled, and is not yet seen, may lie past this cell.
  bool isWarm(Point point) const { return trail_ > 0 && notes_[point].trail == trail_; }
  bool allFound() const { return known_.exit() && known_.unseenCheese() <= 0; }
  // The exit must be known, and must not be `point`.
  Point towardsExit(Point point) const;

  int age(Point point) const { return seen_ - notes_[point].seenAt; }
  Direction heading() const { return heading_; }
  int loops() const { return loops_; }
  int deadEnds() const { return deadEnds_; }

 private:
  void add(Point point);
  void spreadToExit(Point from);
  void noteSmell(std::optional<int> distance);

  const Knowledge& known_;
  Switches switches_;
  WallOdds odds_;
  Grid<Note> notes_;
  Flood scent_;
  Direction heading_ = 0;
  int seen_ = 0;
  int loops_ = 1;  // links, less cells, plus one
  int deadEnds_ = 0;
  int smells_ = 0;
  int trail_ = 0;
};

}  // namespace mazelab::rat
