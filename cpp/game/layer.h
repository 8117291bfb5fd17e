#pragma once

#include <mutex>
#include <optional>

#include "base/function_ref.h"
#include "game/terrain.h"
#include "grid/box.h"
#include "grid/moves.h"
#include "grid/regions.h"

namespace mazelab::game {

// A terrain as units of one size meet it: a cell is open if such a unit fits with its top left there. So a
// search for any size is a search for a point. Threads may share a layer while nothing edits it.
class Layer {
 public:
  // Borrows the terrain.
  Layer(const Terrain& terrain, Moves moves, int size);

  const Terrain& terrain() const { return terrain_; }
  const Extent& extent() const { return fits_; }
  Moves moves() const { return moves_; }
  // Whether a diagonal may pass between two walls that touch at a corner.
  bool squeezes() const { return moves_ == Moves::eightAny; }
  bool fits(Point place) const { return fits_.valueOr(place, 0) != 0; }
  const BitRows& open() const { return open_; }
  // These two are made on first need.
  const Exits& exits() const;
  const Regions& regions() const;

  // After an edit of the terrain's cell. Visits each place that has opened or closed.
  void update(Point cell, FunctionRef<void(Point)> visit);

 private:
  template <class Visit>
  void measure(Box places, Visit visit) const;
  void updateExits(Point place);

  const Terrain& terrain_;
  Moves moves_;
  int size_;
  ByteGrid fits_;
  BitRows open_;
  mutable std::mutex making_;
  mutable Exits exits_;
  mutable std::optional<Regions> regions_;
};

}  // namespace mazelab::game
