#pragma once

#include <algorithm>
#include <span>

#include "base/error.h"
#include "formats/reading.h"
#include "formats/text/text.h"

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

// What the user gave, in plain typography and without a fence round it, and the account of how it is being
// read. It borrows the text and the options.
class SourceText : public ReadContext {
 public:
  SourceText(std::string_view userText, const ReadOptions& userOptions);
  SourceText(const SourceText&) = delete;

  // Narrows `lines` and `text` to these lines, less the blank ones before and after.
  void keep(std::span<const Line> kept);
  // `lines`, with the blank lines before and after that hold tabs: a sheet's empty rows.
  std::span<const Line> linesWithEmptyRows() const;
  // The first few, where a header may be.
  std::span<const Line> firstLines() const { return lines.first(std::min<std::size_t>(lines.size(), 8)); }
  TextPlace placeOf(const char* byte) const;
  // False only if the text has none of these bytes: a quick way for a reader to rule its form out.
  bool mayHold(std::string_view bytes) const { return bytes_.hasAnyOf(bytes); }
  bool isAscii() const { return bytes_.isAscii(); }

  std::string_view text;
  // Never empty.
  std::span<const Line> lines;
  // The lines below a grid that name its ends or their costs, once `leaveOutTitles` has set them apart.
  std::span<const Line> footnotes;

 private:
  void splitLines();
  void leaveOutFence();

  std::string plain_;
  std::vector<Line> all_;
  ByteSet bytes_;
};

}  // namespace mazelab
