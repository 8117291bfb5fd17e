#include "kinds/graph/reading/forms.h"
#include "kinds/graph/reading/graph_lines.h"

namespace mazelab {
namespace {

bool isComment(const Line& line) {
  const std::string_view text = trimmed(line.text);
  return text.empty() || (text[0] == 'c' && (text.size() == 1 || isBlank(text[1])));
}

// The problem line, which comes before all but comments.
const Line* problemLineOf(const SourceText& source, Fields& fields) {
  const auto line = std::ranges::find_if_not(source.lines, isComment);
  if (line == source.lines.end() || !trimmed(line->text).starts_with('p')) return nullptr;
  splitFields(line->text, ' ', fields);
  const bool isProblem = fields.size() == 4 && fields[0] == "p" && fields[1].size() > 1 &&
                         wholeNumber(fields[2]) && wholeNumber(fields[3]);
  return isProblem ? &*line : nullptr;
}

}  // namespace

bool isDimacs(const SourceText& source) {
  Fields fields;
  return problemLineOf(source, fields) != nullptr;
}

Graph readDimacs(SourceText& source) {
  GraphDraft draft(source, "dimacs");
  Fields fields;
  const Line* problem = problemLineOf(source, fields);
  if (problem == nullptr) draft.refuse("syntax", {"expected a line such as p sp 4 5"}, source.text.data());
  draft.numberNodes(1, fields[2]);
  const int stated = wholeNumber(fields[3]).value_or(0);
  int edges = 0;
  for (const Line& line : std::span(problem + 1, &source.lines.back() + 1)) {
    if (isComment(line)) continue;
    splitFields(line.text, ' ', fields);
    const auto is = [&](std::string_view letter, std::size_t count) {
      return fields[0] == letter && fields.size() == count;
    };
    if (is("a", 3) || is("a", 4) || is("e", 3) || is("e", 4)) {
      draft.addEdge(fields[1], fields[2], fields.size() == 4 ? fields[3] : "", fields[0] == "a");
      ++edges;
    } else if (is("v", 4)) {
      draft.setPosition(fields[1], fields[2], fields[3], true);
    } else if (is("s", 2) || (is("n", 3) && fields[2] == "s")) {
      draft.setStart(fields[1]);
    } else if (is("t", 2) || (is("n", 3) && fields[2] == "t")) {
      draft.addGoal(fields[1]);
    } else if (const auto setting = Setting::in(contentOf(line))) {
      setting->applyTo(draft);
    } else {
      draft.refuse("syntax", {"expected an arc such as a 1 2 7"}, fields[0].data());
    }
  }
  if (edges != stated)
    source.reading.assume(
        {"the file is whole, though it states ", counted(stated, "edge"), " and has ", edges});
  return draft.finish();
}

}  // namespace mazelab
