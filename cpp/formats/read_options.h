#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "grid/point.h"

namespace mazelab {

enum class TextFormat : std::uint8_t { text, table };
constexpr std::array<std::string_view, 2> namesOf(TextFormat) { return {"text", "table"}; }

// What the numbers above 1 are, in a grid of numbers.
enum class Numbers : std::uint8_t { costs, ends, floor, walls };
constexpr std::array<std::string_view, 4> namesOf(Numbers) { return {"costs", "ends", "floor", "walls"}; }

inline constexpr int greatestCellSize = 1 << 15;

// Each option settles something that a reader would otherwise work out. See docs/formats.md.
struct ReadOptions {
#define OPTION(name, Type, ...) std::optional<Type> name;
#include "formats/read_options.def"
  // The ends that the caller will search between, which tell walls from floor and cells from pixels.
  std::optional<Point> from;
  std::optional<Point> to;
  // The caller has named that end, so a graph need not assume one.
  bool namesStart = false;
  bool namesGoal = false;
};

}  // namespace mazelab
