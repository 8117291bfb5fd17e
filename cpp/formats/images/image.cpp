#include "formats/images/image.h"

#include <cmath>

#include "formats/floor_regions.h"
#include "formats/images/blocks.h"
#include "formats/images/lattice.h"
#include "formats/images/spots.h"
#include "formats/images/tilt.h"
#include "formats/text/ends.h"

namespace mazelab {
namespace {

using Ink = Picture::Ink;

constexpr std::array<std::string_view, 2> wallNames = {"dark", "light"};

// The picture as so many cells, each judged by its middle.
ByteGrid cellsOf(const Picture& picture, Ink wall, Point count) {
  ByteGrid cells(Extent(count.x, count.y));
  const auto middleOf = [](std::int64_t cell, int all, int pixels) {
    return static_cast<int>((2 * cell + 1) * pixels / (2 * all));
  };
  cells.forEachPoint([&](Point cell) {
    const Point middle{middleOf(cell.x, count.x, picture.size().x),
                       middleOf(cell.y, count.y, picture.size().y)};
    cells[cell] = picture.at(middle) == wall ? Maze::wall : Maze::floor;
  });
  return cells;
}

// Light walls run round the very edge but for their openings, which a light margin does not have. The dark
// floor between them hangs together better than they do, which the dark walls of an unframed maze do not.
bool hasLightWalls(const Picture& picture) {
  const Point size = picture.size();
  const double lightEdge = picture.shareOfOutline(picture.whole(), Picture::light);
  if (lightEdge <= 0.75 || lightEdge == 1 ||
      4 * picture.boxOf(Picture::dark).pixels <= std::size_t(size.x) * size.y)
    return false;
  const Point count =
      std::int64_t{size.x} * size.y > maxStates ? Point{(size.x + 1) / 2, (size.y + 1) / 2} : size;
  const double darkJoined = shareOfLargestRegion(cellsOf(picture, Picture::light, count));
  return darkJoined > 0.9 && darkJoined > shareOfLargestRegion(cellsOf(picture, Picture::dark, count));
}

// Whether one coloured spot is within the box and another outside it, so that the margin is a part of the
// way.
bool partsSpots(const Picture& picture, const Picture::Box& box) {
  bool hasInside = false;
  bool hasOutside = false;
  for (const Ink ink : {Picture::red, Picture::green, Picture::blue}) {
    const Picture::Box spot = picture.boxOf(ink);
    const bool isOutside = spot.last.x < box.first.x || spot.first.x > box.last.x ||
                           spot.last.y < box.first.y || spot.first.y > box.last.y;
    if (spot.pixels > 0) (isOutside ? hasOutside : hasInside) = true;
  }
  return hasInside && hasOutside;
}

class ImageReader {
 public:
  ImageReader(const Pixels& pixels, ReadContext& context)
      : context_(context), options_(context.options), reading_(context.reading), picture_(pixels) {}

  Maze read() {
    reading_.format = "image";
    chooseWall();
    if (options_.crop != false) {
      straighten();
      lattice_ = findLattice(picture_, wall_);
    }
    std::optional<Rooms> rooms =
        lattice_ && lattice_->hasThinLines() ? readRooms(picture_, wall_, *lattice_) : std::nullopt;
    if (rooms && suitsRooms(rooms->maze.cells)) return finishRooms(*rooms);
    if (rooms) reading_.offer({"Count rooms"}).cellSize = roomSize();
    cropToFrame(isStraightened_ || rooms);
    return readBlocks();
  }

 private:
  void chooseWall() {
    const std::string name =
        options_.wall ? *options_.wall : std::string(wallNames[hasLightWalls(picture_) ? 1 : 0]);
    if (name != "dark" && name != "light")
      fail("bad-option", {"unknown wall ", inQuotes(name), ": choose from dark, light"});
    wall_ = name == "dark" ? Picture::dark : Picture::light;
    reading_.assume({name, " is wall", picture_.isMurky() ? ", though much is neither dark nor light" : ""});
    reading_.offer({"Read ", wallNames[1 - wall_], " as wall"}).wall = wallNames[1 - wall_];
  }

  // A tilted frame leaves wedges of floor outside it, along which the path would go.
  void straighten() {
    const double slope = findTilt(picture_, wall_);
    if (slope == 0) return;
    picture_.level(slope, wall_ == Picture::dark ? Picture::light : Picture::dark);
    isStraightened_ = true;
    constexpr double degreesInSlope = 57.3;
    reading_.assume({"straightened a tilt of ", std::round(std::abs(slope) * degreesInSlope * 10) / 10, "°"});
  }

  int roomSize() const { return static_cast<int>(std::lround(lattice_->across.pitch)); }

  // Ends beyond the cells of one reading can only be meant in those of a finer one.
  bool holdsGivenEnds(Point cells) const {
    const auto holds = [&](const std::optional<Point>& end) {
      const bool isOnPicture = end && end->x < picture_.size().x && end->y < picture_.size().y;
      return !isOnPicture || (end->x < cells.x && end->y < cells.y);
    };
    return holds(options_.from) && holds(options_.to);
  }

  bool suitsRooms(const Extent& rooms) const {
    return options_.cellSize ? options_.cellSize == roomSize()
                             : holdsGivenEnds({rooms.width(), rooms.height()});
  }

  Maze finishRooms(Rooms& rooms) {
    reading_.offer({"Count blocks as wide as the lines"}).cellSize = lattice_->thickness;
    takeSpots(context_, picture_, rooms.maze, [&](Point pixel) {
      return Point{lattice_->across.roomAt(pixel.x), lattice_->down.roomAt(pixel.y)};
    });
    return rooms.finish(context_);
  }

  // Without this, the path would go round the outside.
  void cropToFrame(bool goesByLongWalls) {
    const Picture::Box ink = picture_.boxOf(wall_);
    const Picture::Box box = goesByLongWalls ? frameOf(picture_, wall_) : ink;
    const Point size = box.size();
    if (ink.pixels == 0 || size == picture_.size()) return;
    const bool isFrame = size.x > 2 && size.y > 2 && picture_.shareOfOutline(box, wall_) > 0.6 &&
                         ink.pixels < std::size_t(size.x) * size.y;
    const bool crops = options_.crop.value_or(isFrame && !partsSpots(picture_, box));
    if (crops) picture_.crop(box);
    if (!crops && !isFrame) return;
    reading_.assume({crops ? "left out" : "kept", " the margins"});
    reading_.offer({crops ? "Keep the margins as floor" : "Leave out the margins"}).crop = !crops;
  }

  Point countCells() {
    const Point size = picture_.size();
    // Straightening leaves the edges too ragged to count blocks by.
    const Point found = isStraightened_ && lattice_ && !lattice_->hasThinLines()
                            ? Point{2 * lattice_->across.rooms + 1, 2 * lattice_->down.rooms + 1}
                            : countBlocks(picture_, wall_);
    const std::optional<int> asked = options_.cellSize || holdsGivenEnds(found) ? options_.cellSize : 1;
    const Point cells = asked ? Point{std::max(size.x / *asked, 1), std::max(size.y / *asked, 1)} : found;
    if (cells == size) {
      reading_.assume({"the cost counts pixels"});
    } else {
      reading_.assume({"the cost counts cells of ", static_cast<double>(size.x) / cells.x, " pixels"});
      reading_.offer({"Count pixels"}).cellSize = 1;
    }
    if (cells != found && size.x % found.x == 0) reading_.offer({"Count cells"}).cellSize = size.x / found.x;
    return cells;
  }

  Maze readBlocks() {
    const Point count = countCells();
    Maze maze{{cellsOf(picture_, wall_, count)}};
    takeSpots(context_, picture_, maze, [&](Point pixel) {
      return Point{static_cast<int>(std::int64_t{pixel.x} * count.x / picture_.size().x),
                   static_cast<int>(std::int64_t{pixel.y} * count.y / picture_.size().y)};
    });
    takeOpenings(context_, maze, openingsOf(maze));
    return maze;
  }

  ReadContext& context_;
  const ReadOptions& options_;
  Reading& reading_;
  Picture picture_;
  Ink wall_ = Picture::dark;
  bool isStraightened_ = false;
  std::optional<Lattice> lattice_;
};

}  // namespace

Maze readImage(const Pixels& pixels, ReadContext& context) { return ImageReader(pixels, context).read(); }

}  // namespace mazelab
