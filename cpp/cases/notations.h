#pragma once

#include "cases/family.h"

// How each problem writes its input.
namespace mazelab::cases::notations {

extern const Notation lines;
// With a wall all round.
extern const Notation walled;
// With a wall all round, open at the top left and the bottom right.
extern const Notation valley;
extern const Notation pacman;
// The size, and then a maze from A to B.
extern const Notation labyrinth;
extern const Notation graph;

// LeetCode's arguments, as its examples give them.
extern const Notation lock;
extern const Notation ladder;
extern const Notation genes;
extern const Notation matrix;
extern const Notation matrixWithBreaks;
extern const Notation mazeWithEntrance;
extern const Notation rowsOfText;
extern const Notation board;
extern const Notation tiles;

// The same arguments as in LeetCode's test cases: a value on each line.
std::string withoutNames(std::string_view arguments);

}  // namespace mazelab::cases::notations
