#pragma once

#include "base/function_ref.h"
#include "kinds/graph/reading/draft.h"

// What the forms with an edge on each line share: quotes, comments, and the lines that are no edges.
namespace mazelab {

using Fields = std::vector<std::string_view>;

// Where a test of the text from there on first holds outside quotes; or the text's size.
std::size_t findUnquoted(std::string_view text, FunctionRef<bool(std::string_view rest)> isFound);
// Trims the fields. A separator of ' ' stands for any run of blanks.
void splitFields(std::string_view text, char separator, Fields& fields);
// Within quotes, a doubled quote stands for one.
NameAt nameIn(std::string_view field);
// Whether a field begins as a name does, and not as the cell of a drawing.
bool looksLikeName(std::string_view field);
// The line without its comment, a list's bullet or a final semicolon.
std::string_view contentOf(const Line& line);

// A line that is no edge: `start = A`, `goal: B, C`, `h(A) = 3`, `at(A) = 10, 20` or `nodes(A, B)`.
struct Setting {
  enum class Sort : std::uint8_t { start, goal, h, at, nodes };

  static std::optional<Setting> in(std::string_view content);
  void applyTo(GraphDraft& draft) const;

  Sort sort;
  std::string_view subject;
  std::string_view value;
};

// What some lines from the beginning and the end of a text are, to tell its form by.
struct LineSample {
  explicit LineSample(const SourceText& source);

  // The contents of the lines that are no settings or comments.
  Fields rows;
  // Those that name one end, and those that only a graph has.
  int ends = 0;
  int ownSettings = 0;
};

}  // namespace mazelab
