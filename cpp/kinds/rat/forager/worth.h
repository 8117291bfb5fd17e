#pragma once

#include "kinds/rat/forager/chart.h"

// What the rules make worth doing. These hold for any points and any limit, so none of them is learnt.
namespace mazelab::rat {

// Whether a piece at this cell earns more eaten there than fetched from the exit.
bool betterEaten(const Chart& chart, Point piece);

// How to take a piece that lies `steps` away, if taking it pays for the walk and leaves time to exit.
std::optional<Action> wayToTake(const Chart& chart, Point piece, int steps);

// Whether the rat can take this many actions, ending at the cell, and still be sure to exit in time.
bool leavesTimeToExit(const Chart& chart, Point end, int actions);

// Whether the next piece is likely to pay for the search.
bool worthSearching(const Chart& chart);

}  // namespace mazelab::rat
