#include "formats/images/spots.h"

#include "formats/text/ends.h"

namespace mazelab {
namespace {

struct Colour {
  std::string_view name;
  Picture::Ink ink;
};
constexpr Colour colours[] = {{"red", Picture::red}, {"green", Picture::green}, {"blue", Picture::blue}};

// The middle pixel of a spot. A line of that colour is no spot, but a path drawn in.
std::optional<Point> spotOf(const Picture& picture, std::string_view name, const Extent& cells) {
  const auto* const colour = std::ranges::find(colours, name, &Colour::name);
  if (colour == std::end(colours))
    fail("bad-option", {"an image's ends are two of red, green and blue, as in \"green,red\", or \"none\""});
  const Picture::Box box = picture.boxOf(colour->ink);
  const auto fits = [](std::int64_t length, int pixels, int count) {
    return 6 * length <= pixels || length * count <= pixels + count;
  };
  if (box.pixels == 0 || !fits(box.size().x, picture.size().x, cells.width()) ||
      !fits(box.size().y, picture.size().y, cells.height()))
    return std::nullopt;
  return Point{(box.first.x + box.last.x + 1) / 2, (box.first.y + box.last.y + 1) / 2};
}

std::string coloursOfEnds(const Picture& picture, const Extent& cells) {
  if (!spotOf(picture, "blue", cells)) return "red,green";
  return spotOf(picture, "red", cells) ? "red,blue" : "green,blue";
}

}  // namespace

void takeSpots(ReadContext& context, const Picture& picture, Maze& maze, FunctionRef<Point(Point)> cellAt) {
  if (context.options.ends == "none") return;
  const std::string both =
      namesMarks(context.options) ? *context.options.ends : coloursOfEnds(picture, maze.cells);
  std::string_view ofGoal = both;
  const std::string_view ofStart = takeUntil(ofGoal, ",");
  if (const auto spot = spotOf(picture, ofStart, maze.cells)) maze.start = cellAt(*spot);
  if (const auto spot = spotOf(picture, ofGoal, maze.cells)) maze.goals = {cellAt(*spot)};
  if (!maze.start && maze.goals.empty()) return;
  context.reading.assume({ofStart, " is the start and ", ofGoal, " the goal"});
  context.reading.offer({"Swap start and goal"}).ends = concat({ofGoal, ",", ofStart});
  if (maze.start) openEnd(maze, *maze.start, context.reading);
  for (const Point goal : maze.goals) openEnd(maze, goal, context.reading);
}

}  // namespace mazelab
