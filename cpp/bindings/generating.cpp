#include "bindings/expose.h"
#include "kinds/generators.h"

namespace mazelab {

EMSCRIPTEN_BINDINGS(generating) { emscripten::function("generate", &onData<generateBoard>); }

}  // namespace mazelab
