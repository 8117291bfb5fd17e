#include "bindings/expose.h"
#include "kinds/ladder/word_index.h"

namespace mazelab {
namespace {

Value useWords(const Value& options) {
  useBuiltInWords(options.text("words").value_or(""));
  return {};
}

}  // namespace

EMSCRIPTEN_BINDINGS(words) { emscripten::function("useWords", &onData<useWords>); }

}  // namespace mazelab
