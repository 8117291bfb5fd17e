#include "formats/source_text.h"

#include "formats/text/typography.h"

namespace mazelab {
namespace {

// Markdown's, and those of a string of several lines in Python or JavaScript.
bool isFence(const Line& line) {
  const std::string_view text = trimmed(line.text, " \t;\\");
  return text.starts_with("```") || text.starts_with("~~~") ||
         (text.ends_with("\"\"\"") && countOf(text, '"') == 3) || text.ends_with("'''") ||
         (text.ends_with('`') && countOf(text, '`') == 1);
}

bool isOnlyFence(const Line& line) {
  return isFence(line) && (line.text.find('=') != line.text.npos || isAnyOf(trimmed(line.text)[0], "`~\"'"));
}

}  // namespace

TextPlace Line::placeAt(std::size_t byte) const {
  TextPlace place = start;
  for (const char before : whole().substr(0, byte)) place.column += startsCharacter(before) ? 1 : 0;
  return place;
}

SourceText::SourceText(std::string_view userText, const ReadOptions& userOptions)
    : ReadContext{userOptions}, text(userText) {
  if (text.size() > mostBytes) fail("too-large", {"this text is over the limit of 64 MiB"});
  bytes_.add(text);
  if (!isAscii() || mayHold("\x1B")) {
    text = plain_ = plainTypography(text);
    bytes_.add(text);
  }
  // DOS ends a file with Ctrl-Z, and some exports pad it with zeros.
  while (text.ends_with('\x1A') || text.ends_with('\0')) text.remove_suffix(1);
  splitLines();
  keep(all_);
  if (mayHold("`~\"'")) leaveOutFence();
}

void SourceText::splitLines() {
  const std::size_t count = countOf(text, text.find('\n') != text.npos ? '\n' : '\r');
  all_.reserve(count < mostLines ? count + 1 : 0);
  const bool hasReturns = mayHold("\r");
  const char* const end = text.data() + text.size();
  for (const char* at = text.data(); at != end;) {
    const int number = static_cast<int>(all_.size()) + 1;
    if (std::max(count, all_.size()) >= mostLines)
      fail("too-large", {"this text is over the limit of 2,097,152 lines"});
    const char* const start = at;
    if (!hasReturns) at += std::min<std::size_t>(std::string_view(at, end).find('\n'), end - at);
    while (at != end && *at != '\n' && *at != '\r') ++at;
    const char* last = at;
    while (last != start && isBlank(last[-1])) --last;
    all_.push_back({{start, last}, {number, 1}, static_cast<std::size_t>(at - last)});
    const std::string_view rest(at, end);
    at += rest.starts_with('\n')       ? 1
          : rest.starts_with("\r\r\n") ? 3
          : rest.starts_with("\r\n")   ? 2
          : rest.empty()               ? 0
                                       : 1;
  }
}

void SourceText::leaveOutFence() {
  std::size_t opening = 0;
  while (opening < lines.size() && opening < 32 && !isOnlyFence(lines[opening])) ++opening;
  if (opening >= 32 || opening == lines.size()) return;
  if (opening + 1 == lines.size()) return opening > 0 ? keep(lines.first(opening)) : void();
  std::size_t closing = opening + 1;
  while (closing < lines.size() && !isOnlyFence(lines[closing])) ++closing;
  if (opening > 0 || closing + 1 < lines.size()) {
    reading.assume({"read only the block that opens on line ", lines[opening].start.line});
  }
  keep(lines.subspan(opening + 1, closing - opening - 1));
}

void SourceText::keep(std::span<const Line> kept) {
  while (!kept.empty() && kept.front().text.empty()) kept = kept.subspan(1);
  while (!kept.empty() && kept.back().text.empty()) kept = kept.first(kept.size() - 1);
  if (kept.empty()) fail("empty", {"there is no puzzle here: the text is empty"}, {1, 1});
  lines = kept;
  text = {kept.front().text.data(), kept.back().text.data() + kept.back().whole().size()};
}

std::span<const Line> SourceText::linesWithEmptyRows() const {
  const auto isEmptyRow = [](const Line& line) { return line.text.empty() && hasAnyOf(line.whole(), "\t"); };
  const Line* first = lines.data();
  const Line* end = first + lines.size();
  while (first != all_.data() && isEmptyRow(first[-1])) --first;
  while (end != all_.data() + all_.size() && isEmptyRow(*end)) ++end;
  // Below a title, an empty row only sets it apart.
  return {first == all_.data() || first[-1].text.empty() || isFence(first[-1]) ? first : lines.data(), end};
}

TextPlace SourceText::placeOf(const char* byte) const {
  const Line* line = &all_.back();
  while (line->text.data() > byte) --line;
  return line->placeAt(byte - line->text.data());
}

}  // namespace mazelab
