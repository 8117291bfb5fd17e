#pragma once

#include <memory>

#include "formats/source_text.h"
#include "formats/text/split_rows.h"

namespace mazelab {

// A text, and its rows of cells once a reader has taken it for a grid.
class Source : public SourceText {
 public:
  using SourceText::SourceText;

  SymbolRows& rows() {
    if (!rows_) rows_ = splitRows(*this);
    return *rows_;
  }

 private:
  std::unique_ptr<SymbolRows> rows_;
};

}  // namespace mazelab
