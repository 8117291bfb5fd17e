#pragma once

#include <variant>

#include "formats/images/pixels.h"
#include "formats/maps/contest_maze.h"
#include "formats/source.h"
#include "formats/tiled/map.h"

// The mazes that other programs save. A module that calls neither `readMapFile` nor `readDecoded` links in
// none of their readers.
namespace mazelab {

// Whether the text is a Moving AI map, a list of queries on one, or a list of walls.
bool isMapFile(const SourceText& source);
Maze readMapFile(Source& source);

// What the platform has decoded.
using Decoded = std::variant<Pixels, tiled::Map, ContestMaze>;
Maze readDecoded(const Decoded& decoded, ReadContext& context);

}  // namespace mazelab
