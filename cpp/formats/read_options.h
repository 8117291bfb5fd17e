#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "grid/point.h"

namespace mazelab {

enum class TextFormat : std::uint8_t { text, table };
inline constexpr std::array<std::string_view, 2> textFormatNames = {"text", "table"};

// What the numbers above 1 are, in a grid of numbers.
enum class Numbers : std::uint8_t { costs, ends, floor, walls };
inline constexpr std::array<std::string_view, 4> numbersNames = {"costs", "ends", "floor", "walls"};

inline constexpr int greatestCellSize = 1 << 15;

// Each option settles something that a reader would otherwise work out. See docs/formats.md.
struct ReadOptions {
  std::optional<std::string> kind;
  std::optional<TextFormat> format;
  std::optional<std::string> wall;
  std::optional<Numbers> numbers;
  std::optional<std::string> ends;
  std::optional<bool> transpose;
  std::optional<bool> header;
  std::optional<bool> xFirst;
  std::optional<bool> crop;
  std::optional<int> cellSize;
  std::optional<std::string> layer;
  // The ends that the caller will search between, which tell walls from floor and cells from pixels.
  std::optional<Point> from;
  std::optional<Point> to;
};

}  // namespace mazelab
