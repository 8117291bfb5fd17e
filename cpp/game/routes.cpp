#include "game/routes.h"

#include <algorithm>
#include <tuple>

namespace mazelab::game {

// Gives the end of what it wrote, at most `mostStrides`, or null for a link that is too long.
Stride* Routes::spell(Link link, Stride* out) const {
  Stride* const first = out;
  if (link >= firstShortcut) {
    const std::span<const Stride> strides = stridesOf(link);
    if (strides.empty()) return nullptr;
    out = std::ranges::copy(strides, out).out;
  } else {
    const Leg leg = legOf(link);
    const std::size_t steps = leg.first.steps + leg.second.steps;
    if (steps > longestStride * (mostStrides - 1)) return nullptr;
    for (const Leg::Run run : {leg.first, leg.second}) {
      for (int left = run.steps; left > 0; left -= longestStride) {
        *out++ = strideOf(run.direction, std::min(left, longestStride));
      }
    }
  }
  if (link % 2 != 0) {
    std::reverse(first, out);
    for (Stride& stride : std::span(first, out)) stride = reversed(stride);
  }
  return out;
}

Job Routes::catchUp() {
  while (bounds_.size() <= graph_.shortcuts.size()) {
    const std::size_t begin = bounds_.back();
    if (strides_.size() < begin + 2 * mostStrides) strides_.resize(begin + begin / 4 + 2 * mostStrides);
    Stride* const first = &strides_[begin];
    Stride* end = first;
    for (const Link half : graph_.shortcuts[bounds_.size() - 1]) {
      if (end != nullptr) end = spell(half, end);
    }
    const bool isSpelt = end != nullptr && end <= first + mostStrides;
    bounds_.push_back(static_cast<std::uint32_t>(begin + (isSpelt ? end - first : 0)));
    co_yield 1;
  }
}

void Routes::walk(Link link, Path& path) const {
  const Link back = link % 2;
  if (link < firstShortcut) return path.walk(back != 0 ? legOf(link).reversed() : legOf(link));
  if (const auto strides = stridesOf(link); !strides.empty()) return path.walk(strides, back != 0);
  const auto& halves = graph_.halvesOf(link);
  walk(halves[back] ^ back, path);
  walk(halves[1 - back] ^ back, path);
}

void Routes::walk(std::span<const Link> links, Path& path) const {
  // WebAssembly has no prefetch, but these loads wait for memory together.
  for (const Link link : links) {
    if (link >= firstShortcut) std::ignore = +*static_cast<const volatile Stride*>(stridesOf(link).data());
  }
  for (const Link link : links) walk(link, path);
}

}  // namespace mazelab::game
