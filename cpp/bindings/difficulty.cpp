#include "model/difficulty.h"

#include "bindings/expose.h"
#include "edge/options.h"

namespace mazelab {
namespace {

Value difficulty(OpenPuzzle& open, const Value& options) {
  const Difficulty found = difficultyOf(open.searcher, toRequest(options));
  const std::string_view level = namesOf(Level())[static_cast<std::size_t>(found.level())];
  return std::move(Value().set("level", level).set("choices", found.choices).set("misled", found.misled));
}

}  // namespace

EMSCRIPTEN_BINDINGS(difficulty) { emscripten::function("difficulty", &onPuzzle<difficulty>); }

}  // namespace mazelab
