#include "kinds/graph/decimal.h"
#include "kinds/graph/reading/forms.h"
#include "kinds/graph/reading/graph_lines.h"

namespace mazelab {
namespace {

char separatorOf(std::string_view row) {
  for (const char separator : {'\t', ';', ','}) {
    const std::size_t at = findUnquoted(row, [&](std::string_view rest) { return rest[0] == separator; });
    // In "A B 1,5" the comma is a decimal one.
    const bool isDecimal = separator == ',' && countOf(row, ',') == 1 &&
                           countOf(row.substr(0, at), ' ') >= 2 && isDigit(row.back());
    if (at < row.size() && !isDecimal) return separator;
  }
  return ' ';
}

void splitRow(std::string_view row, Fields& fields) {
  splitFields(row, separatorOf(row), fields);
  while (!fields.empty() && fields.back().empty()) fields.pop_back();
}

// Which fields of a row hold what.
struct Columns {
  static constexpr std::size_t none = ~std::size_t{0};

  // Nothing where these fields are no header.
  static std::optional<Columns> named(const Fields& header) {
    Columns columns{none, none, none, header.size()};
    for (std::size_t index = header.size(); index-- > 0;) {
      const std::string word = nameIn(header[index]).text;
      if (isStartWord(word) || isListed(word, "u,node1,city1,tail")) columns.from = index;
      if (isGoalWord(word) || isListed(word, "v,node2,city2,head")) columns.to = index;
      if (isCostWord(word)) columns.cost = index;
    }
    if (columns.from == none || columns.to == none) return {};
    if (columns.cost == none && header.size() == 3) columns.cost = 3 - columns.from - columns.to;
    // "u v 5" is an edge.
    const bool hasNumber =
        std::ranges::any_of(header, [](std::string_view field) { return decimalIn(field).has_value(); });
    return hasNumber ? std::nullopt : std::optional(columns);
  }

  std::size_t from = 0;
  std::size_t to = 1;
  std::size_t cost = 2;
  std::size_t count = 3;
};

// Contests begin with a line that counts the nodes and then the edges.
bool beginsWithCounts(const SourceText& source) {
  Fields counts;
  splitRow(contentOf(source.lines[0]), counts);
  if (counts.size() != 2 || !wholeNumber(counts[0]) || source.lines.size() < 2) return false;
  const int edges = wholeNumber(counts[1]).value_or(-1);
  const auto isEdge = [](const Line& line) {
    return !contentOf(line).empty() && !Setting::in(contentOf(line));
  };
  return edges > 0 && std::ranges::count_if(source.lines.subspan(1), isEdge) == edges;
}

// A program's output, such as "Part 1: 27" or "Steps taken: 27", has the shape of an edge.
bool isLabelledFigure(const Fields& fields) {
  return isListed(fields[0], "part,answer,result,solution") ||
         std::ranges::any_of(
             fields, [](std::string_view field) { return field.ends_with(':') || contains(field, ": "); });
}

// What the rows of a sample have in common.
struct Evidence {
  void add(const Fields& fields, std::size_t width) {
    ++rows;
    if (fields.size() != width || !looksLikeName(fields[0]) || !looksLikeName(fields[1]) ||
        (width == 3 && !decimalIn(fields[2])) || isLabelledFigure(fields))
      return void(++misfits);
    const std::pair ends{fields[0], fields[1]};
    if (ends.first == ends.second || std::ranges::count(pairs, ends) > 0) ++repeats;
    if (!pairs.empty() && wholeNumber(ends.first) < wholeNumber(pairs.back().first)) isSorted = false;
    pairs.push_back(ends);
    if (!decimalIn(ends.first) && !decimalIn(ends.second)) ++named;
    for (const std::string_view field : fields) exceedsDigit |= !wholeNumber(field) || wholeNumber(field) > 9;
  }

  std::vector<std::pair<std::string_view, std::string_view>> pairs;
  int rows = 0;
  int misfits = 0;
  // Loops and second edges, which a narrow grid is full of.
  int repeats = 0;
  int named = 0;
  bool isSorted = true;
  bool exceedsDigit = false;
};

}  // namespace

bool isEdgeTable(const SourceText& source) {
  if (source.options.kind) return true;
  if (source.options.format || source.options.wall || source.options.numbers || !source.mayHold(" \t,;"))
    return false;
  const LineSample sample(source);
  if (sample.rows.empty()) return false;
  Fields fields;
  splitRow(sample.rows[0], fields);
  if (Columns::named(fields)) return sample.rows.size() > 1;
  const int stated = fields.size() == 2 ? wholeNumber(fields[0]).value_or(0) : 0;
  splitRow(sample.rows[sample.rows.size() / 2], fields);
  const std::size_t width = fields.size();
  if (width != 2 && width != 3) return false;
  // A grid may begin with its width and height too.
  const bool hasCounts = stated > 3 && beginsWithCounts(source);
  Evidence evidence;
  for (const std::string_view row : std::span(sample.rows).subspan(hasCounts ? 1 : 0)) {
    splitRow(row, fields);
    evidence.add(fields, width);
  }
  if (4 * evidence.misfits > evidence.rows) return false;
  if (hasCounts || sample.ownSettings > 0 || (sample.ends >= 2 && 2 * evidence.repeats < evidence.rows))
    return true;
  if (4 * evidence.repeats > evidence.rows) return false;
  if (2 * evidence.named > evidence.rows) return evidence.rows >= (width == 3 ? 2 : 3);
  // Bare numbers are a maze of costs, unless they could hardly be one.
  const bool isUnlikeMaze =
      evidence.exceedsDigit ? evidence.rows >= 4 : evidence.isSorted && evidence.rows >= 5;
  return evidence.misfits == 0 && evidence.repeats == 0 && evidence.named == 0 && isUnlikeMaze &&
         std::ranges::all_of(evidence.pairs, [](const auto& ends) {
           return wholeNumber(ends.first) && wholeNumber(ends.second);
         });
}

Graph readEdgeTable(SourceText& source) {
  GraphDraft draft(source, "edge-list");
  const bool isOneWay = draft.assumeOneWay(false);
  std::span<const Line> lines = source.lines;
  Fields fields;
  if (beginsWithCounts(source)) {
    const auto namesZero = [&](const Line& line) {
      splitRow(contentOf(line), fields);
      return fields.size() >= 2 && (fields[0] == "0" || fields[1] == "0");
    };
    lines = lines.subspan(1);
    const int first = std::ranges::any_of(lines, namesZero) ? 0 : 1;
    source.reading.assume({"line ", source.lines[0].start.line, " counts the nodes and the edges"});
    splitRow(contentOf(lines[0]), fields);
    const bool areNumbered = !fields.empty() && wholeNumber(fields[0]);
    splitRow(contentOf(source.lines[0]), fields);
    if (areNumbered) draft.numberNodes(first, fields[0]);
  }
  std::optional<Columns> columns;
  for (const Line& line : lines) {
    const std::string_view content = contentOf(line);
    if (content.empty()) continue;
    if (const auto setting = Setting::in(content)) {
      setting->applyTo(draft);
      continue;
    }
    splitRow(content, fields);
    if (!columns) {
      columns = Columns::named(fields);
      if (columns) continue;
      columns.emplace();
    }
    if (fields.size() <= std::max(columns->from, columns->to) || fields.size() > columns->count)
      draft.refuse("syntax",
                   {"expected two nodes and perhaps a cost, as in A B 5; put a name with spaces in quotes"},
                   content.data());
    const std::string_view cost = columns->cost < fields.size() ? trimmed(fields[columns->cost], "\"") : "";
    draft.addEdge(nameIn(fields[columns->from]), nameIn(fields[columns->to]), cost, isOneWay);
  }
  if (!source.options.kind && !fields.empty() && wholeNumber(fields[0]))
    source.reading.offer({"A maze of costs"}).kind = "maze";
  return draft.finish();
}

}  // namespace mazelab
