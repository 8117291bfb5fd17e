#include "problems/problems.h"

#include "kinds/hill/hill.h"
#include "kinds/ladder/ladder.h"
#include "kinds/lock/lock.h"
#include "kinds/maze/maze.h"
#include "kinds/tiles/tiles.h"
#include "problems/formats.h"
#include "problems/own_mistakes.h"

namespace mazelab {
namespace {

using enum Problem::Counts;
using enum Problem::Ends;

const Problem problems[] = {
    {.id = "aoc-2016-24",
     .title = "Advent of Code 2016, day 24",
     .kind = &mazeKind,
     .statement =
         "Start at 0 and stand on every other digit, in any order, by steps up, down, left and right.",
     .parts = {{"the fewest steps"}, {"the fewest steps, with a return to 0", {.roundTrip = true}}},
     .format = numberedStops,
     .trap = "##########\n#1..0.2.3#\n#.######.#\n#4.......#\n##########\n"},
    {.id = "aoc-2019-18",
     .title = "Advent of Code 2019, day 18",
     .kind = &mazeKind,
     .statement = "Start at @ and pick up every key, a small letter. Its capital is a door, which only that "
                  "key opens.",
     .parts = {{"the fewest steps"}},
     .format = keysDrawn,
     .whyNoSecondPart = "it has four robots, and a maze has one walker",
     .trap = "###############\n#cB.a.@..b.A.d#\n###############\n"},
    {.id = "aoc-2021-15",
     .title = "Advent of Code 2021, day 15",
     .kind = &mazeKind,
     .statement =
         "Go from the top left to the bottom right, by steps up, down, left and right. A digit is the cost "
         "of entering its cell.",
     .parts = {{"the least cost"},
               {.asks = "the least cost on the map tiled five times each way", .tiles = 5}},
     .format = digitGrid,
     .ends = corners,
     .trap = "29111\n19191\n11191\n99991\n"},
    {.id = "aoc-2022-12",
     .title = "Advent of Code 2022, day 12",
     .kind = &hillKind,
     .statement =
         "Go to E by steps up, down, left and right, each at most one letter higher. S has height a, and "
         "E height z.",
     .parts = {{"the fewest steps from S"}, {"the fewest steps from any cell of height a"}}},
    {.id = "aoc-2022-24",
     .title = "Advent of Code 2022, day 24",
     .kind = &mazeKind,
     .statement =
         "Cross from the gap in the top wall to the gap in the bottom one. Each minute, step or wait. Each "
         "arrow moves on one cell and wraps round, and you may never share a cell with one.",
     .parts = {{"the fewest minutes"}, {"the fewest minutes there, back and there again", {.legs = 3}}},
     .format = valley,
     .trap = "#.####\n#.<v.#\n#>.<>#\n#<^v<#\n####.#\n"},
    {.id = "aoc-2023-17",
     .title = "Advent of Code 2023, day 17",
     .kind = &mazeKind,
     .statement =
         "Go from the top left to the bottom right, and never turn back. A digit is the cost of entering "
         "its cell.",
     .parts = {{"the least cost with at most 3 moves in a line", {.maxRun = 3}},
               {"the least cost with 4 to 10 moves in a line, the last line too",
                {.minRun = 4, .maxRun = 10}}},
     .format = digitGrid,
     .ends = corners,
     .trap = "211111111111\n919999999991\n999999999991\n999999999991\n999999999991\n"},
    {.id = "aoc-2024-16",
     .title = "Advent of Code 2024, day 16",
     .kind = &mazeKind,
     .statement = "Go from S to E, facing east at first. A step costs 1, and a quarter turn 1,000.",
     .parts = {{"the least cost", {.turnCost = 1000, .facing = Facing::east}},
               {"the count of cells on any best path",
                {.turnCost = 1000, .facing = Facing::east},
                cellsOnBestPaths}},
     .format = cornerToCorner,
     .trap = "#######\n#....E#\n#.#.###\n#...###\n#.#####\n#S#####\n#######\n"},
    {.id = "aoc-2024-18",
     .title = "Advent of Code 2024, day 18",
     .kind = &mazeKind,
     .statement =
         "Points x,y fall in turn on a grid of 71×71, and each becomes a wall. Go from the top left to the "
         "bottom right, by steps up, down, left and right. An input within 7×7 is the example's size.",
     .parts = {{"the fewest steps after 1,024 points, or 12 in the example's size"},
               {"the first point that leaves no way, as x,y", {}, firstBlockingPoint}},
     .format = fallingPoints,
     .ends = corners,
     .trap = "1,0\n1,1\n1,2\n1,3\n1,4\n3,6\n3,5\n3,4\n3,3\n3,2\n5,1\n5,2\n6,4\n3,1\n3,0\n"},
    {.id = "leetcode-127",
     .title = "LeetCode 127, Word Ladder",
     .kind = &ladderKind,
     .statement = "Change one letter at a time. Each word after the first must be in the list.",
     .parts = {{"the count of words in a shortest ladder", {.count = Count::words}, places}},
     .noWay = 0.0},
    {.id = "leetcode-433",
     .title = "LeetCode 433, Minimum Genetic Mutation",
     .kind = &ladderKind,
     .statement = "Change one letter of the gene at a time. Each gene after the first must be in the bank.",
     .parts = {{"the fewest changes", {.count = Count::changes}}},
     .format = genes,
     .noWay = -1.0},
    {.id = "leetcode-752",
     .title = "LeetCode 752, Open the Lock",
     .kind = &lockKind,
     .statement =
         "Turn one wheel by one place at a time, either way and round from 9 to 0. Never show a dead end.",
     .parts = {{"the fewest turns"}},
     .noWay = -1.0},
    {.id = "leetcode-773",
     .title = "LeetCode 773, Sliding Puzzle",
     .kind = &tilesKind,
     .statement = "Slide one tile at a time into the blank, 0, until the tiles are in their target's order.",
     .parts = {{"the fewest slides"}},
     .format = slidingBoard,
     .noWay = -1.0},
    {.id = "leetcode-864",
     .title = "LeetCode 864, Shortest Path to Get All Keys",
     .kind = &mazeKind,
     .statement = "Start at @ and pick up every key, a small letter. Its capital is a lock, which only that "
                  "key opens.",
     .parts = {{"the fewest moves"}},
     .format = keysListed,
     .noWay = -1.0,
     .trap = "grid = [\"cB.a.@..b.A.d\"]\n"},
    {.id = "leetcode-1091",
     .title = "LeetCode 1091, Shortest Path in Binary Matrix",
     .kind = &mazeKind,
     .statement = "Go from the top left to the bottom right through cells of 0. A step may go in any of 8 "
                  "directions, even between two walls.",
     .parts = {{"the count of cells on a shortest path",
                {.moves = Moves::eightAny, .diagonalCost = 1},
                places}},
     .format = binaryMatrix,
     .ends = corners,
     .noWay = -1.0,
     .mistakes = ofBinaryMatrix,
     .trap = "grid = [[0,1,0,0],[1,0,0,0],[0,0,1,0],[0,0,0,0]]\n"},
    {.id = "leetcode-1293",
     .title = "LeetCode 1293, Shortest Path in a Grid with Obstacles Elimination",
     .kind = &mazeKind,
     .statement =
         "Go from the top left to the bottom right, by steps up, down, left and right. At most k of the "
         "steps may enter a cell of 1.",
     .parts = {{"the fewest steps"}},
     .format = matrixWithBreaks,
     .ends = corners,
     .noWay = -1.0,
     .trap = "grid = [[0,1,0,0,1,0,1,0],[0,1,0,1,1,0,1,0],[0,0,0,1,1,0,1,0]], k = 2\n"},
    {.id = "leetcode-1926",
     .title = "LeetCode 1926, Nearest Exit from Entrance in Maze",
     .kind = &mazeKind,
     .statement =
         "Go from the entrance, given as [row, column], to any other open cell on the border, by steps up, "
         "down, left and right. + is a wall.",
     .parts = {{"the fewest steps"}},
     .format = mazeWithEntrance,
     .noWay = -1.0,
     .mistakes = ofEntrance,
     .trap = "maze = [[\"+\",\"+\",\"+\",\"+\"],[\".\",\".\",\".\",\"+\"],[\"+\",\"+\",\".\",\"+\"]], "
             "entrance = [1,0]\n"},
    {.id = "cses-labyrinth",
     .title = "CSES, Labyrinth",
     .kind = &mazeKind,
     .statement =
         "Go from A to B, by steps up, down, left and right. The site wants YES, the length and a path in "
         "the letters U, D, L and R.",
     .parts = {{"the length of a shortest path"}},
     .format = labyrinth,
     .noWay = "NO",
     .trap = "5 7\n.#.#...\n.A...#.\n#.###B.\n#......\n#...###\n"},
    {.id = "pacman",
     .title = "Pacman, of Berkeley's CS 188",
     .kind = &mazeKind,
     .statement =
         "Start at P and eat every dot, by steps up, down, left and right. % is a wall, and ghosts and "
         "capsules are floor.",
     .parts = {{"the fewest steps"}},
     .format = pacmanLayout,
     .trap = "%%%%%%%%%%%%\n%.  P .   .%\n%%%%%%%%%%%%\n"},
};

}  // namespace

std::span<const Problem> allProblems() { return problems; }

const Problem& problemNamed(std::string_view id) {
  std::string known;
  for (const Problem& problem : problems) {
    if (problem.id == id) return problem;
    known += concat({known.empty() ? "" : ", ", problem.id});
  }
  fail("bad-option", {"unknown problem ", inQuotes(id), ": choose from ", known});
}

}  // namespace mazelab
