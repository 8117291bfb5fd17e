#include "kinds/tiles/tile_blocks.h"
#include "kinds/tiles/tiles.h"

namespace mazelab {
namespace {

constexpr std::size_t mostBytesOfTiles = 4000;
constexpr std::string_view targetNames = "target,goal,goalstate,end,final,solved";

bool isWhole(const TileBlock& block) { return firstStrayTile(block.tiles) == block.tiles.size(); }

// A maze has a few numbers many times over, where tiles with a slip in them repeat one.
bool isNearlyWhole(const TileBlock& block) {
  std::size_t present = 0;
  for (int tile = 0; tile <= std::ssize(block.tiles); ++tile)
    present += std::ranges::count(block.tiles, tile) > 0 ? 1 : 0;
  return block.tiles.size() >= 6 && present + 1 >= block.tiles.size();
}

Confidence sniffTiles(Source& source) {
  const ReadOptions& options = source.options;
  if (options.kind) return Confidence::keyword;
  const bool asksForGrid = options.format || options.wall || options.numbers || options.from || options.to;
  if (asksForGrid || source.text.size() > mostBytesOfTiles || !source.mayHold("3")) return Confidence::none;
  std::vector<TileBlock> blocks;
  try {
    blocks = tileBlocksIn(source);
  } catch (const Error&) {
    return Confidence::none;
  }
  if (blocks.empty() || blocks.size() > 2 || blocks.back().tiles.size() < 4) return Confidence::none;
  const TileBlock& first = blocks[0];
  const bool isMatrix = first.rowLengths.size() > 1;
  const bool isCalledTiles =
      first.isNamed("tiles,puzzle") || (isMatrix && blocks.size() == 2 && blocks[1].isNamed(targetNames));
  const bool isUnlikeMaze =
      first.tiles.size() >= (isMatrix ? 6 : 9) && (blocks.size() == 1 || isNearlyWhole(blocks[1]));
  const bool isTiles = isWhole(first) ? isCalledTiles || isUnlikeMaze : isCalledTiles && isNearlyWhole(first);
  return isTiles && first.tiles.size() >= 4 ? Confidence::keyword : Confidence::none;
}

// Its width and height. A flat list makes the squarest tray.
Point shapeOf(const TileBlock& block, Source& source) {
  const std::size_t count = block.tiles.size();
  std::size_t width = block.rowLengths[0];
  if (block.rowLengths.size() == 1) {
    for (width = 2; width * width < count || count % width != 0;) ++width;
    if (width * width != count) source.reading.assume({"the tiles are in rows of ", width});
  } else if (const auto odd =
                 std::ranges::find_if(block.rowLengths, [&](std::size_t length) { return length != width; });
             odd != block.rowLengths.end()) {
    fail("ragged",
         {"this row has ", counted(static_cast<double>(*odd), "tile"), " and the first has ", width,
          "; write the blank as 0"},
         source.placeOf(block.places[(odd - block.rowLengths.begin()) * width]));
  }
  requireTraySize(width, count / width, source.placeOf(block.places[0]));
  return {static_cast<int>(width), static_cast<int>(count / width)};
}

Position positionIn(TileBlock block, Source& source) {
  const auto count = static_cast<int>(block.tiles.size());
  if (std::ranges::count(block.tiles, 0) == 0 && std::ranges::count(block.tiles, count) == 1) {
    std::ranges::replace(block.tiles, count, 0);
    source.reading.assume({count, " is the blank"});
  }
  const std::size_t stray = firstStrayTile(block.tiles);
  if (stray == block.tiles.size()) return positionOf(block.tiles);
  const int tile = block.tiles[stray];
  fail("bad-tile",
       {"each number from 0 to ", count - 1, " must come once, with 0 for the blank, and ", tile,
        tile < count ? " comes twice" : " is too high"},
       source.placeOf(block.places[stray]));
}

std::unique_ptr<Puzzle> readTiles(Source& source) {
  const TextPlace top = source.lines[0].start;
  if (source.text.size() > mostBytesOfTiles)
    fail("too-large", {"this text is too long for sliding tiles, which go up to 4×4"}, top);
  std::vector<TileBlock> blocks = tileBlocksIn(source);
  if (blocks.empty()) fail("syntax", {"expected rows of tiles, as in tiles = [[1,2,3],[4,0,5]]"}, top);
  if (blocks.size() > 2)
    fail("syntax", {"expected only the tiles and their target"}, source.placeOf(blocks[2].places[0]));
  if (blocks.size() == 2 && blocks[0].isNamed(targetNames)) std::swap(blocks[0], blocks[1]);
  source.reading.format = "tiles";
  const Point shape = shapeOf(blocks[0], source);
  const Position start = positionIn(blocks[0], source);
  if (blocks.size() == 2) {
    const bool isAlike = blocks[1].rowLengths.size() == 1 ? blocks[1].tiles.size() == blocks[0].tiles.size()
                                                          : shapeOf(blocks[1], source) == shape;
    if (!isAlike)
      fail("unequal-length", {"the target must be ", shape.x, "×", shape.y, ", as the tiles are"},
           source.placeOf(blocks[1].places[0]));
    return std::make_unique<TilesPuzzle>(Tray(shape.x, shape.y, positionIn(blocks[1], source)), start);
  }
  source.reading.assume({"the target is the tiles in order, with the blank last"});
  if (!source.options.kind && !blocks[0].isNamed("tiles"))
    source.reading.offer({"A maze of costs"}).kind = "maze";
  return std::make_unique<TilesPuzzle>(Tray(shape.x, shape.y, orderedPosition(shape.x * shape.y)), start);
}

// Every position that can be solved is as likely as any other, but for the target itself.
std::unique_ptr<Puzzle> shuffled(generate::Recipe& recipe) {
  const Extent& extent = recipe.extent;
  requireTraySize(extent.width(), extent.height());
  const Tray tray(extent.width(), extent.height(), orderedPosition(static_cast<int>(extent.size())));
  std::vector<int> tiles = tray.tilesIn(tray.target);
  while (positionOf(tiles) == tray.target || !tray.whyUnsolvable(positionOf(tiles)).empty())
    recipe.random.shuffle(tiles);
  return std::make_unique<TilesPuzzle>(tray, positionOf(tiles));
}

constexpr Form forms[] = {{Form::Sort::code, sniffTiles, readTiles}};
constexpr Generator generators[] = {{"shuffle", shuffled}};

}  // namespace

constinit const Kind tilesKind{
    .name = "tiles", .build = TilesPuzzle::build, .forms = forms, .generators = generators};

}  // namespace mazelab
