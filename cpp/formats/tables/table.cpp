#include "formats/tables/table.h"

#include <utility>

#include "base/function_ref.h"

namespace mazelab {
namespace {

constexpr std::size_t sampleSize = 4096;

// Calls `visit` with each field, without its quotes.
void forEachField(std::string_view line, char separator, FunctionRef<void(std::string_view)> visit) {
  if (separator == ' ') line = trimmed(line);
  const char* at = line.data();
  for (const char* const end = at + line.size();; ++at) {
    while (at != end && *at == ' ') ++at;
    const char* const start = at;
    for (bool isQuoted = false; at != end && (isQuoted || *at != separator); ++at) isQuoted ^= *at == '"';
    std::string_view field(start, at);
    if (field.size() > 1) field = trimmed(field);
    if (field.size() > 1 && isAnyOf(field[0], "\"'") && field.back() == field[0]) {
      field = trimmed(field.substr(1, field.size() - 2));
    }
    visit(field);
    if (at == end) return;
  }
}

bool hasSeparatingTabs(const Lines& lines) {
  const std::size_t count = countOf(lines[0], '\t');
  bool hasEqualCounts = count > 0;
  bool hasEqualIndents = true;
  for (const std::string_view line : std::span(lines).first(std::min<std::size_t>(lines.size(), 64))) {
    if (hasAnyOf(trimmed(line), "\t") && !hasAnyOf(line, ",;")) return true;
    hasEqualCounts = hasEqualCounts && countOf(line, '\t') == count;
    hasEqualIndents = hasEqualIndents && line.find_first_not_of('\t') == lines[0].find_first_not_of('\t');
  }
  return hasEqualCounts && !hasEqualIndents;
}

// In a drawing, spaces are floor: "1  1" has 1 for a wall.
bool hasSeparatingSpaces(const Lines& lines) {
  std::size_t digits = 0;
  std::size_t ones = 0;
  std::size_t others = 0;
  for (const std::string_view line : {lines[0], lines[lines.size() / 2], lines.back()}) {
    const std::string_view sample = trimmed(line).substr(0, sampleSize);
    if (!sample.empty() && !hasAnyOf(sample, " ")) return false;
    if (isListed(sample.substr(0, 5), "true ,false")) return true;
    for (const char byte : sample) ++(byte == '1' ? ones : isDigit(byte) ? digits : others);
    others -= countOf(sample, ' ') + countOf(sample, '-');
  }
  return digits > 0 && digits + ones >= others;
}

// A label is 0, 1, 2… or 1, 2, 3…, perhaps after a word, or A, B, C…
bool isLabel(std::string_view field, int index, int base) {
  if (field.size() == 1 && field[0] == 'A' + index) return true;
  if (index >= 26 && field.size() == 2 && field[1] == 'A' + index % 26) return true;
  while (!field.empty() && !isDigit(field[0])) field.remove_prefix(1);
  return wholeNumber(field) == index + base;
}

struct Labels {
  bool inFirstRow = false;
  bool inFirstColumn = false;
};

Labels findLabels(const Lines& lines, char separator) {
  Lines top;
  forEachField(lines[0].substr(0, sampleSize), separator,
               [&](std::string_view field) { top.push_back(field); });
  if (lines[0].size() > sampleSize) top.pop_back();
  const bool hasCorner = !top.empty() && top[0].empty();
  const auto labels = std::span(top).subspan(hasCorner ? 1 : 0);
  // Few numbers could as well be costs.
  const bool isDistinct = labels.size() > 9 || (labels.size() > 1 && (hasCorner || labels[0].size() > 1)) ||
                          (labels.size() > 3 && labels[0] != "1");
  if (!isDistinct || lines.size() < 2) return {};
  const int base = labels[0].ends_with('0') ? 0 : 1;
  for (const std::string_view& label : labels) {
    const bool isLastAndEmpty = label.empty() && &label == &labels.back() && labels.size() > 3;
    if (!isLastAndEmpty && !isLabel(label, static_cast<int>(&label - labels.data()), base)) return {};
  }
  std::size_t below = 0;
  forEachField(lines[1], separator, [&](std::string_view) { ++below; });
  return {true, hasCorner || (separator == ' ' && below == labels.size() + 1)};
}

}  // namespace

char separatorOf(const Lines& lines) {
  if (hasSeparatingTabs(lines)) return '\t';
  for (const char separator : {';', ','}) {
    const auto has = [&](std::string_view line) { return line.find(separator) != line.npos; };
    if (has(lines[0]) && (has(lines[lines.size() / 2]) || has(lines.back()))) return separator;
  }
  return hasSeparatingSpaces(lines) ? ' ' : '\0';
}

void splitTable(SourceText& source, const Lines& lines, char separator, SymbolRows& rows) {
  Labels labels = findLabels(lines, separator);
  const std::optional<bool> asked = source.options.header;
  if (asked.value_or(labels.inFirstRow)) {
    labels.inFirstRow = true;
    source.reading.assume({"the first row", labels.inFirstColumn ? " and column hold" : " holds", " labels"});
    if (!labels.inFirstColumn) source.reading.offer({"Read the labels as cells"}).header = false;
  } else {
    labels = {};
  }

  rows.hasFields = true;
  const auto addRow = [&](std::string_view line) {
    bool isSkipped = labels.inFirstColumn;
    forEachField(line, separator, [&](std::string_view field) {
      if (!std::exchange(isSkipped, false)) rows.addCell(field);
    });
    rows.endRow();
  };
  const auto sheet = separator == '\t' && !labels.inFirstRow ? source.linesWithEmptyRows() : source.lines;
  for (const Line* line = sheet.data(); line != source.lines.data(); ++line) addRow(line->whole());
  for (const std::string_view line : std::span(lines).subspan(labels.inFirstRow ? 1 : 0)) addRow(line);
  for (const Line* line = &source.lines.back(); line != &sheet.back();) addRow((++line)->whole());
}

}  // namespace mazelab
