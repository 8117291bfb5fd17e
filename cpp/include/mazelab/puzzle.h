#pragma once

#include <memory>

#include "grid/marked_grid.h"
#include "model/fields.h"

namespace mazelab {

struct Kind;
struct Problem;
struct Rulebook;
class Solver;

// A map with its marked ends. It is data alone, so any number of threads may search it at once, each with a
// Searcher of its own.
class Puzzle {
 public:
  struct Change {
    Point point;
    int value;
  };

  virtual ~Puzzle() = default;

  virtual const Kind& kind() const = 0;
  // Set where the places are the cells of a grid.
  virtual const MarkedGrid* grid() const { return nullptr; }
  // Set where it is the input of a contest's problem.
  virtual const Problem* problem() const { return nullptr; }
  // Its own text form, which reads back as the same puzzle.
  virtual std::string text() const = 0;
  // Shows the fields of its board, from which its kind can build it again.
  virtual void describe(FieldVisitor visit) const = 0;
  // It was made before the built-in word list that it needs was set, and must be made again after.
  virtual bool lacksWordList() const { return false; }

  virtual std::unique_ptr<Solver> solver() const = 0;
  // What Check knows of it. Refuses a puzzle whose answer is not one path.
  virtual Rulebook rulebook() const = 0;

  // Gives cells new values: all of them, or none if one is refused. No search may be under way.
  virtual void edit(std::span<const Change> changes);
};

}  // namespace mazelab
