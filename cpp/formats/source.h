#pragma once

#include <algorithm>
#include <memory>
#include <span>

#include "base/error.h"
#include "formats/reading.h"
#include "formats/text/text.h"
#include "model/puzzle.h"

namespace mazelab {

inline constexpr std::size_t mostBytes = std::size_t{1} << 26;
inline constexpr std::size_t mostLines = std::size_t{1} << 21;

struct Line {
  // Without the blanks at its end, which `padding` counts.
  std::string_view text;
  TextPlace start;
  std::size_t padding = 0;

  std::string_view whole() const { return {text.data(), text.size() + padding}; }
  TextPlace placeAt(std::size_t byte) const;
};

class SymbolRows;

// What the user gave, in plain typography and without a fence round it, and the account of how it is being
// read. It borrows the text and the options.
class Source {
 public:
  Source(std::string_view userText, const Value& userOptions);
  Source(const Source&) = delete;
  ~Source();

  // Narrows `lines` and `text` to these lines, less the blank ones before and after.
  void keep(std::span<const Line> kept);
  // `lines`, with the blank lines before and after that hold tabs: a sheet's empty rows.
  std::span<const Line> linesWithEmptyRows() const;
  // The first few, where a header may be.
  std::span<const Line> firstLines() const { return lines.first(std::min<std::size_t>(lines.size(), 8)); }
  TextPlace placeOf(const char* byte) const;
  // The text as a grid's rows, split on first use.
  SymbolRows& rows();

  std::string_view text;
  // Never empty.
  std::span<const Line> lines;
  // `data` holds what the platform has decoded: JSON, or an image's pixels.
  const Value& options;
  Reading reading;
  // Three lines or more with nothing that could be code, a header or a separator: only rows of cells.
  bool isBare = false;

 private:
  void splitLines();
  void leaveOutFence();

  std::string plain_;
  std::vector<Line> all_;
  std::unique_ptr<SymbolRows> rows_;
};

}  // namespace mazelab
