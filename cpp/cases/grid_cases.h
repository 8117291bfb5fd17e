#pragma once

#include "cases/family.h"

// For each sort of grid, how a case is made and what it must keep. A maker may miss: its case is then
// dropped.
namespace mazelab::cases {

Case makeMaze(Random& random, Scale scale);
bool isMaze(const Case& grid);

// From the top left to the bottom right.
Case makeCornerMaze(Random& random, Scale scale);
bool isCornerMaze(const Case& grid);

// From the bottom left to the top right.
Case makeRaceTrack(Random& random, Scale scale);
bool isRaceTrack(const Case& grid);

Case makeHill(Random& random, Scale scale);
bool isHill(const Case& grid);

// Digits from 1 to 9.
Case makeCosts(Random& random, Scale scale);
bool isCosts(const Case& grid);

// Stops that are numbered from 0, the start.
Case makeNumberedStops(Random& random, Scale scale);
bool isNumberedStops(const Case& grid);

// A start, S, and stops, o.
Case makeDots(Random& random, Scale scale);
bool isDots(const Case& grid);

// Up to six keys, each with its door.
Case makeKeys(Random& random, Scale scale);
bool isKeys(const Case& grid);

// Keys in corridors with no loop, where a key may lack its door.
Case makeVault(Random& random, Scale scale);
bool isVault(const Case& grid);

Case makeBlizzards(Random& random, Scale scale);
bool isBlizzards(const Case& grid);

// Walls and floor alone.
Case makeMatrix(Random& random, Scale scale);
bool isMatrix(const Case& grid);

Case makeBreakable(Random& random, Scale scale);
bool isBreakable(const Case& grid);

// A start, S, and no goal.
Case makeEntrance(Random& random, Scale scale);
bool isEntrance(const Case& grid);

}  // namespace mazelab::cases
