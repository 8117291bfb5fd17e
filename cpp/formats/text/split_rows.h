#pragma once

#include <memory>

#include "formats/text/symbol_rows.h"

namespace mazelab {

// Splits characters, a table or lists in brackets, and names the format in the source's reading.
std::unique_ptr<SymbolRows> splitRows(SourceText& source);

}  // namespace mazelab
