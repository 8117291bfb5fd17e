#pragma once

#include "formats/source.h"
#include "kinds/maze/maze.h"

namespace mazelab {

bool isContestJson(Source& source);
// Reads a maze with C for cheese, or the JSON of the Hack the Lab server.
std::unique_ptr<Puzzle> readRat(Source& source);
// Takes the cheese from the cells that are `Legend::cheese`.
std::unique_ptr<Puzzle> ratPuzzleOf(Maze maze, const Source& source);
std::string writeRat(const Puzzle& puzzle);

}  // namespace mazelab
