#include "edge/opening.h"

#include "edge/reading.h"

namespace mazelab {

Opened openPuzzle(std::string_view text, const Value& options) {
  const ReadOptions read = toReadOptions(options);
  return options["data"].isNull() ? openPuzzle(text, read) : openDecoded(toDecoded(options["data"]), read);
}

}  // namespace mazelab
