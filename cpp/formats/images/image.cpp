#include "formats/images/image.h"

#include "formats/images/picture.h"
#include "formats/text/ends.h"

namespace mazelab {
namespace {

constexpr std::array<std::string_view, 2> wallNames = {"dark", "light"};

// Without this, the path would go round the outside.
void cropToFrame(ReadContext& context, Picture& picture, Picture::Ink wall) {
  const Picture::Box box = picture.boxOf(wall);
  if (box.pixels == 0 || box.last - box.first + Point{1, 1} == picture.size()) return;
  const bool isFrame =
      box.last.x - box.first.x > 1 && box.last.y - box.first.y > 1 &&
      picture.shareOfOutline(box, wall) > 0.6 &&
      box.pixels < std::size_t(box.last.x - box.first.x + 1) * (box.last.y - box.first.y + 1);
  const bool crops = context.options.crop.value_or(isFrame);
  if (crops) picture.crop(box);
  if (!crops && !isFrame) return;
  context.reading.assume({crops ? "left out" : "kept", " the margins"});
  context.reading.offer({crops ? "Keep the margins as floor" : "Leave out the margins"}).crop = !crops;
}

Point countCells(ReadContext& context, const Picture& picture, Picture::Ink wall) {
  const Point size = picture.size();
  const Point found = picture.countCells(wall);
  std::optional<int> asked = context.options.cellSize;
  // Ends beyond the cells can only be meant in pixels.
  for (const std::optional<Point>& end : {context.options.from, context.options.to}) {
    if (!asked && end && (end->x >= found.x || end->y >= found.y) && end->x < size.x && end->y < size.y)
      asked = 1;
  }
  const Point cells = asked ? Point{std::max(size.x / *asked, 1), std::max(size.y / *asked, 1)} : found;
  if (cells == size) {
    context.reading.assume({"the cost counts pixels"});
  } else {
    context.reading.assume({"the cost counts cells of ", static_cast<double>(size.x) / cells.x, " pixels"});
    context.reading.offer({"Count pixels"}).cellSize = 1;
  }
  if (cells != found && size.x % found.x == 0)
    context.reading.offer({"Count cells"}).cellSize = size.x / found.x;
  return cells;
}

// A red or green spot is an end. A line of that colour is a path drawn in.
std::optional<Point> spotOf(const Picture& picture, Picture::Ink ink, const Maze& maze) {
  const Picture::Box box = picture.boxOf(ink);
  const Point span = box.last - box.first + Point{1, 1};
  const Point size = picture.size();
  const auto fits = [](std::int64_t length, int pixels, int cells) {
    return 6 * length <= pixels || length * cells <= pixels + cells;
  };
  if (box.pixels == 0 || !fits(span.x, size.x, maze.cells.width()) ||
      !fits(span.y, size.y, maze.cells.height()))
    return {};
  const auto cellAt = [](std::int64_t twice, int pixels, int cells) {
    return static_cast<int>((twice + 1) * cells / (2 * pixels));
  };
  return Point{cellAt(box.first.x + box.last.x, size.x, maze.cells.width()),
               cellAt(box.first.y + box.last.y, size.y, maze.cells.height())};
}

void takeSpots(ReadContext& context, const Picture& picture, Maze& maze) {
  if (context.options.ends == "none") return;
  const std::string asked = namesMarks(context.options) ? *context.options.ends : "red,green";
  if (asked != "red,green" && asked != "green,red")
    fail("bad-option", {"an image's ends are \"red,green\", \"green,red\" or \"none\""});
  const bool redFirst = asked[0] == 'r';
  maze.start = spotOf(picture, redFirst ? Picture::red : Picture::green, maze);
  if (const auto goal = spotOf(picture, redFirst ? Picture::green : Picture::red, maze))
    maze.goals.push_back(*goal);
  if (!maze.start && maze.goals.empty()) return;
  context.reading.assume(
      {redFirst ? "red is the start and green the goal" : "green is the start and red the goal"});
  context.reading.offer({"Swap start and goal"}).ends = redFirst ? "green,red" : "red,green";
}

}  // namespace

Maze readImage(const Pixels& pixels, ReadContext& context) {
  Picture picture(pixels);
  const Point size = picture.size();
  // Light walls run round the very edge, but for their openings; a light margin has none.
  const double lightEdge = picture.shareOfOutline({{0, 0}, size - Point{1, 1}}, Picture::light);
  const bool mayBeLight = lightEdge > 0.75 && lightEdge < 1 &&
                          4 * picture.boxOf(Picture::dark).pixels > std::size_t(size.x) * size.y;
  const std::string asked = context.options.wall.value_or(mayBeLight ? "light" : "dark");
  if (asked != "dark" && asked != "light")
    fail("bad-option", {"unknown wall ", inQuotes(asked), ": choose from dark, light"});
  const Picture::Ink wall = asked == "dark" ? Picture::dark : Picture::light;
  context.reading.format = "image";
  context.reading.assume(
      {wallNames[wall], " is wall", picture.isMurky() ? ", though much is neither dark nor light" : ""});
  context.reading.offer({"Read ", wallNames[1 - wall], " as wall"}).wall = wallNames[1 - wall];

  cropToFrame(context, picture, wall);
  const Point cells = countCells(context, picture, wall);
  Maze maze;
  maze.cells = ByteGrid(Extent(cells.x, cells.y));
  const auto middleOf = [](std::int64_t cell, int count, int pixels) {
    return static_cast<int>((2 * cell + 1) * pixels / (2 * count));
  };
  maze.cells.forEachPoint([&](Point cell) {
    const Point middle{middleOf(cell.x, cells.x, picture.size().x),
                       middleOf(cell.y, cells.y, picture.size().y)};
    maze.cells[cell] = picture.at(middle) == wall ? Maze::wall : Maze::floor;
  });
  takeSpots(context, picture, maze);
  takeOpenings(context, maze, openingsOf(maze));
  return maze;
}

}  // namespace mazelab
