#include "formats/maze_files.h"

#include "formats/images/image.h"
#include "formats/maps/moving_ai.h"
#include "formats/maps/scenarios.h"
#include "formats/tables/wall_list.h"
#include "formats/tiled/reader.h"

namespace mazelab {

bool isMapFile(const SourceText& source) {
  return source.mayHold("0123456789 \t") &&
         (isMovingAi(source) || isScenarioList(source) || isWallList(source));
}

Maze readMapFile(Source& source) {
  if (isMovingAi(source)) return readMovingAi(source);
  if (isScenarioList(source)) refuseScenarioList(source);
  return readWallList(source);
}

Maze readDecoded(const Decoded& decoded, ReadContext& context) {
  if (const auto* pixels = std::get_if<Pixels>(&decoded)) return readImage(*pixels, context);
  if (const auto* map = std::get_if<tiled::Map>(&decoded)) return tiled::readMaze(*map, context);
  return readContestMaze(*std::get_if<ContestMaze>(&decoded), context);
}

}  // namespace mazelab
