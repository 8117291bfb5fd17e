#pragma once

#include "cases/family.h"

// For each sort of list, how a case is made and what it must keep.
namespace mazelab::cases {

// In these three, the rows are the start, the target, and then the list.
Case makeLock(Random& random, Scale scale);
bool isLock(const Case& lock);
Case makeLadder(Random& random, Scale scale);
bool isLadder(const Case& ladder);
Case makeGenes(Random& random, Scale scale);
bool isGenes(const Case& genes);

// The rows are edges, as in "A -- B 3". The way is from S to G.
Case makeGraph(Random& random, Scale scale);
bool isGraph(const Case& graph);

// Rows of digits, with 0 for the blank.
Case makeTiles(Random& random, Scale scale, Extent board);
bool isTiles(const Case& tiles, Extent board);
// How far the tiles are from their places, in all.
int displacementOf(const Case& tiles);

}  // namespace mazelab::cases
