#pragma once

#include <string_view>

#include "base/random.h"
#include "kinds/rat/bots.h"

namespace mazelab::rat {

inline RatMaze drawn(const std::vector<std::string>& rows) {
  RatMaze maze{ByteGrid(Extent(static_cast<int>(rows[0].size()), static_cast<int>(rows.size())))};
  maze.cells.forEachPoint([&](Point point) {
    const char letter = rows[point.y][point.x];
    maze.cells[point] = letter != '#';
    if (letter == 'S') maze.start = point;
    if (letter == 'E') maze.exit = point;
    if (letter == 'C') maze.cheese.push_back(point);
  });
  return maze;
}

// Walls fall at random, so the exit or a piece is often walled off.
inline RatMaze scattered(Random& random, int maxSide, int maxPieces) {
  RatMaze maze{ByteGrid(Extent(random.between(2, maxSide), random.between(1, maxSide)))};
  const double walls = random.fraction() * 0.4;
  std::vector<Point> points;
  maze.cells.forEachPoint([&](Point point) {
    maze.cells[point] = !random.chance(walls);
    points.push_back(point);
  });
  random.shuffle(points);
  points.resize(std::min<std::size_t>(points.size(), 2 + random.between(0, maxPieces)));
  for (const Point point : points) maze.cells[point] = 1;
  maze.start = points[0];
  maze.exit = points[1];
  maze.cheese.assign(points.begin() + 2, points.end());
  return maze;
}

// Bonuses as small as a few steps, so that eating, leaving a piece and never exiting each win at times.
inline Rules oddRules(Random& random) {
  Rules rules{random.between(0, 2),  random.between(0, 3),  random.between(0, 30),
              random.between(0, 50), random.between(0, 40), random.between(0, 6)};
  if (random.chance(0.7)) rules.limit = random.chance(0.4) ? noLimit : random.between(1, 40);
  return rules;
}

inline Game played(const RatMaze& maze, const Rules& rules, std::string_view name,
                   std::optional<Switches> switches = {}) {
  const BotKind& kind = botNamed(name);
  Game game(maze, rules);
  play(game, *kind.make(game.briefing(), switches.value_or(kind.defaults)));
  return game;
}

inline std::string errorOf(auto&& attempt) {
  try {
    attempt();
  } catch (const Error& error) {
    return error.code + ": " + error.message;
  }
  return "no error";
}

inline const Rules unlimited{.limit = noLimit};

}  // namespace mazelab::rat
