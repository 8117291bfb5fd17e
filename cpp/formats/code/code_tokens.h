#pragma once

#include "formats/source_text.h"

namespace mazelab {

struct CodeToken {
  enum Form : std::uint8_t { end, opener, closer, naming, semicolon, bare, quoted };
  Form form;
  // Without quotes.
  std::string_view text;
};

// Removes the next token from `rest`, which is a part of the source. Commas and comments are skipped, and a
// wrapped value such as np.int64(1) is that value.
CodeToken takeToken(std::string_view& rest, const SourceText& source);

}  // namespace mazelab
