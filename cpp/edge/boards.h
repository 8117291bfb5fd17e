#pragma once

#include "edge/places.h"
#include "model/catalogue.h"

// A puzzle as plain data, from which it can be built again.
namespace mazelab {

Value boardOf(const Puzzle& puzzle);
std::unique_ptr<Puzzle> buildPuzzle(const Value& board, const Catalogue& kinds);

// Fills in one field of a kind's board. One that `board` lacks keeps its default.
void fillField(const Value& board, std::string_view name, Field field);

}  // namespace mazelab
