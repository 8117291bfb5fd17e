// Pathfinding for games: any positive costs, units of any size, edits, flow fields and work in slices.
//
//   mazelab::game::Map map(width, height, costs, mazelab::Moves::eight);
//   map.prepare();
//   mazelab::game::Searcher searcher(map);
//   std::array<mazelab::Point, 256> points;
//   const mazelab::game::Result result = searcher.find({.from = {0, 0}, .to = {9, 4}, .size = 2}, points);
#pragma once

#include "game/field.h"
#include "game/map.h"
#include "game/searcher.h"
