#pragma once

#include <cstdint>

namespace mazelab {

// States are dense: a puzzle with n of them numbers them from 0 to n - 1.
using State = std::uint32_t;
inline constexpr State noState = ~State{0};
inline constexpr State maxStates = State{1} << 24;

}  // namespace mazelab
