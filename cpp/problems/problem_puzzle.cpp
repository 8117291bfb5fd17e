#include "problems/problem_puzzle.h"

#include "check/rulebook.h"
#include "kinds/maze/maze.h"
#include "model/grid_board.h"
#include "problems/drawing.h"

namespace mazelab {
namespace {

// The map repeated to fill `extent`, or cut down to it. Each repeat across or down adds 1 to the costs, and 9
// is followed by 1.
Maze tiledTo(const Maze& maze, Extent extent) {
  if (maze.hasLayers() || !maze.sides.empty())
    fail("not-applicable", {"only a map of walls and costs from 1 to 9 can be tiled"});
  const int width = maze.cells.width();
  const int height = maze.cells.height();
  Maze tiled{{ByteGrid(extent)}};
  for (int y = 0; y < extent.height(); ++y) {
    const std::uint8_t* const from = maze.cells.row(y % height).data();
    for (int left = 0; left < extent.width(); left += width) {
      const int added = left / width + y / height;
      std::uint8_t* const to = &tiled.cells[Point{left, y}];
      for (int x = 0, count = std::min(width, extent.width() - left); x < count; ++x) {
        const int cost = from[x] == Maze::wall ? Maze::wall : from[x] + added;
        to[x] = cost > Maze::greatestCost ? cost - Maze::greatestCost : cost;
      }
    }
  }
  return tiled;
}

bool isSameMaze(const Puzzle& one, const Puzzle& other) {
  return &one.kind() != &mazeKind || mazeOf(one) == mazeOf(other);
}

}  // namespace

ProblemPuzzle::ProblemPuzzle(const Problem& asked, Input input)
    : problem_(asked), plain_(std::move(input.puzzle)), extras_(std::move(input.extras)) {
  if (&plain_->kind() != problem_.kind)
    fail("not-applicable",
         {problem_.id, " is about a ", problem_.kind->name, ", and this is a ", plain_->kind().name});
  if (problem_.kind != &mazeKind) return;
  const Maze& maze = mazeOf(*plain_);
  for (const Point point : extras_.points.value_or(Points())) requireOnBoard(point, maze.cells, "point");
  extras_.isTiled &= problem_.parts.back().tiles > 1;
  if (problem_.ends != Problem::Ends::corners || (maze.start && !maze.goals.empty())) return;
  Maze marked = maze;
  if (!marked.start) marked.start = Point();
  if (marked.goals.empty()) marked.goals = {lastCellOf(maze.cells)};
  plain_ = std::make_unique<MazePuzzle>(std::move(marked));
}

std::unique_ptr<Puzzle> ProblemPuzzle::build(const Problem& problem, const Kind& kind, FieldVisitor fill) {
  Input input{kind.build(fill)};
  fill("k", &input.extras.k);
  fill("points", &input.extras.points);
  fill("tiled", &input.extras.isTiled);
  return std::make_unique<ProblemPuzzle>(problem, std::move(input));
}

void ProblemPuzzle::describe(FieldVisitor visit) const {
  plain_->describe(visit);
  std::string id(problem_.id);
  Extras extras = extras_;
  visit("problem", &id);
  visit("k", &extras.k);
  visit("points", &extras.points);
  if (extras.isTiled) visit("tiled", &extras.isTiled);
}

std::string ProblemPuzzle::text() const {
  const InputFormat& format = problem_.format;
  const std::string written = format.write != nullptr ? format.write(*plain_, extras_) : "";
  return !written.empty() && readsBack(written) ? written : plain_->text();
}

// An edit may have added what the format cannot show, or taken what it needs.
bool ProblemPuzzle::readsBack(std::string_view written) const {
  try {
    const ReadOptions none;
    Source source(written, none);
    return isSameMaze(*plain_, ProblemPuzzle(problem_, problem_.format.read(source)));
  } catch (const Error&) {
    return false;
  }
}

Rulebook ProblemPuzzle::rulebook() const {
  Rulebook rulebook = plain_->rulebook();
  rulebook.countsCells = grid() != nullptr && problem_.parts[0].counts == Problem::Counts::places;
  for (const MistakenRule& rule : problem_.mistakes)
    rulebook.mistakes.insert(rulebook.mistakes.begin(), mistakeOf(rule, mazeOf(*plain_)));
  if (problem_.trap != nullptr) rulebook.trap = problem_.trap;
  if (problem_.format.read == nullptr) return rulebook;
  // A student's program reads only the problem's format, so every test is in that.
  for (Mistake& mistake : rulebook.mistakes) mistake.test = nullptr;
  rulebook.trap = problem_.trap;
  rulebook.readTest = [&problem = problem_](Source& source, Request& request) {
    auto test = std::make_unique<ProblemPuzzle>(problem, problem.format.read(source));
    request = test->completed({.part = request.part});
    return test;
  };
  return rulebook;
}

void ProblemPuzzle::edit(std::span<const Change> changes) {
  plain_->edit(changes);
  ++revision_;
}

const Problem::Part& ProblemPuzzle::partOf(const Request& request) const {
  const std::size_t part = request.part.value_or(extras_.isTiled ? 2 : 1);
  if (part <= problem_.parts.size()) return problem_.parts[part - 1];
  if (problem_.whyNoSecondPart == nullptr) fail("not-applicable", {problem_.id, " has only one part"});
  fail("not-applicable", {"part 2 of ", problem_.id, " cannot be solved here: ", problem_.whyNoSecondPart});
}

Request ProblemPuzzle::completed(Request request) const {
  // A strategy is a way to search a hill's part 2.
  if (request.strategy && !request.part) request.part = 2;
  const Problem::Part& part = partOf(request);
  const bool forbidsDiagonals = request.moves == Moves::four;
  if (problem_.parts.size() > 1) request.part = static_cast<int>(&part - problem_.parts.data()) + 1;
#define OPTION(name, ...) \
  if (!request.name) request.name = part.rules.name;
#include "mazelab/rules.def"
  if (forbidsDiagonals && part.rules.diagonalCost) request.diagonalCost.reset();
  if (!request.breaks && extras_.k) request.breaks = std::min(*extras_.k, 65535);
  return request;
}

std::unique_ptr<ProblemPuzzle> ProblemPuzzle::derivedFor(int part) const {
  const int wanted = partOf({.part = part}).tiles;
  const int held = extras_.isTiled ? problem_.parts.back().tiles : 1;
  if (wanted == held) return nullptr;
  const Maze& maze = mazeOf(*plain_);
  const auto scaled = [&](std::int64_t side) { return std::max<std::int64_t>(1, side * wanted / held); };
  const Extent extent(scaled(maze.cells.width()), scaled(maze.cells.height()));
  return std::make_unique<ProblemPuzzle>(problem_, inputOf(tiledTo(maze, extent), {.isTiled = wanted > 1}));
}

}  // namespace mazelab
