#pragma once

#include <cstdint>

namespace mazelab {

// What a search tells apart, by its number: a cell, say, or a cell with the keys that are held.
using State = std::uint32_t;
inline constexpr State noState = ~State{0};
inline constexpr State maxStates = State{1} << 24;

// Where a state is shown, by its number: a cell, a code, a word. Many states may share one.
using Place = std::uint32_t;
inline constexpr Place noPlace = ~Place{0};

// Which of a state's moves this is. The rules give it its name.
using Move = std::uint32_t;

}  // namespace mazelab
