#include "bindings/expose.h"
#include "generate/generators.h"

namespace mazelab {

EMSCRIPTEN_BINDINGS(generating) { emscripten::function("generate", &onData<generateBoard>); }

}  // namespace mazelab
