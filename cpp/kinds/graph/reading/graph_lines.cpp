#include "kinds/graph/reading/graph_lines.h"

namespace mazelab {
namespace {

// Of the quoted text that begins here; 0 where the quote is never closed.
std::size_t lengthOfQuoted(std::string_view text) {
  if (text.empty() || (text[0] != '"' && text[0] != '\'')) return 0;
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (text[at] != text[0]) continue;
    if (at + 1 == text.size() || text[at + 1] != text[0]) return at + 1;
    ++at;
  }
  return 0;
}

// A row of a maze may begin with # too, but has no words.
bool isWordyComment(std::string_view line) {
  const auto areLetters = [](char one, char next) { return isLower(one) && isLower(next); };
  return !line.starts_with('#') || std::ranges::adjacent_find(line, areLetters) != line.end();
}

}  // namespace

std::size_t findUnquoted(std::string_view text, FunctionRef<bool(std::string_view rest)> isFound) {
  std::size_t at = 0;
  while (at < text.size()) {
    const std::string_view rest(text.data() + at, text.size() - at);
    // The apostrophe within a name such as O'Hare opens no quote.
    const bool mayOpen =
        (rest[0] == '"' || rest[0] == '\'') && (at == 0 || isAnyOf(text[at - 1], " \t,;([>-"));
    const std::size_t quoted = mayOpen ? lengthOfQuoted(rest) : 0;
    if (quoted == 0 && isFound(rest)) break;
    at += std::max<std::size_t>(quoted, 1);
  }
  return at;
}

void splitFields(std::string_view text, char separator, Fields& fields) {
  fields.clear();
  while (!text.empty()) {
    const std::size_t end = findUnquoted(text, [&](std::string_view rest) {
      return separator == ' ' ? isBlank(rest[0]) : rest[0] == separator;
    });
    if (end > 0 || separator != ' ') fields.push_back(trimmed(text.substr(0, end)));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
}

NameAt nameIn(std::string_view field) {
  if (field.empty() || lengthOfQuoted(field) != field.size()) return field;
  std::string name;
  for (std::size_t at = 1; at + 1 < field.size(); at += field[at] == field[0] ? 2 : 1) name += field[at];
  return {std::string(trimmed(name)), field.data()};
}

bool looksLikeName(std::string_view field) {
  if (field.empty() || lengthOfQuoted(field) == field.size()) return !field.empty();
  // Beyond ASCII, these first bytes are those of signs, blocks and emoji.
  const bool beginsAsWord = isLetter(field[0]) || isDigit(field[0]) ||
                            ((field[0] & 0x80) != 0 && !isAnyOf(field[0], "\xC2\xE2\xF0"));
  return beginsAsWord && !hasAnyOf(field, "#|[]{}=");
}

std::string_view contentOf(const Line& line) {
  std::string_view text = trimmed(line.text);
  if (text.starts_with("- ") || text.starts_with("* ")) text.remove_prefix(2);
  if (!hasAnyOf(text, "#/%")) return trimmed(text, " \t;");
  const std::size_t comment = findUnquoted(text, [&](std::string_view rest) {
    const bool isFirst = rest.size() == text.size();
    return (isFirst && rest[0] == '%') ||
           ((isFirst || isBlank(rest.data()[-1])) && (rest[0] == '#' || rest.starts_with("//")));
  });
  return trimmed(text.substr(0, comment), " \t;");
}

std::optional<Setting> Setting::in(std::string_view content) {
  if (!hasAnyOf(content, "=:(")) return {};
  const std::size_t sign =
      findUnquoted(content, [](std::string_view rest) { return rest[0] == '=' || rest[0] == ':'; });
  const std::string_view left = trimmed(content.substr(0, sign));
  const std::string_view value = trimmed(content.substr(std::min(sign + 1, content.size())), " \t");
  const bool hasValue = sign < content.size();
  if (hasValue && isStartWord(left)) return Setting{Sort::start, {}, value};
  if (hasValue && isGoalWord(left)) return Setting{Sort::goal, {}, value};
  const std::size_t opening = left.find_first_of("([");
  if (opening == left.npos || !isAnyOf(left.back(), ")]")) return {};
  const std::string_view word = trimmed(left.substr(0, opening));
  const std::string_view subject = trimmed(left.substr(opening + 1, left.size() - opening - 2));
  if (hasValue && isListed(word, "h,heuristic")) return Setting{Sort::h, subject, value};
  if (hasValue && isListed(word, "at,pos")) return Setting{Sort::at, subject, value};
  if (!hasValue && isListed(word, "node,nodes")) return Setting{Sort::nodes, {}, subject};
  return {};
}

void Setting::applyTo(GraphDraft& draft) const {
  if (sort == Sort::h) return draft.setEstimate(nameIn(subject), value);
  Fields fields;
  splitFields(sort == Sort::nodes ? value : trimmed(value, sort == Sort::at ? "()[]" : "[]{}"), ',', fields);
  if (sort == Sort::at) {
    if (fields.size() != 2) draft.refuse("syntax", {"expected x and y, as in at(A) = 10, 20"}, value.data());
    return draft.setPosition(nameIn(subject), fields[0], fields[1]);
  }
  if (sort == Sort::start) draft.leaveStartOpen();
  if (sort == Sort::goal) draft.leaveGoalOpen();
  for (const std::string_view field : fields) {
    if (sort == Sort::start) draft.setStart(nameIn(field));
    if (sort == Sort::goal) draft.addGoal(nameIn(field));
    if (sort == Sort::nodes) draft.addNode(nameIn(field));
  }
}

LineSample::LineSample(const SourceText& source) {
  constexpr std::size_t firstLines = 48;
  constexpr std::size_t lastLines = 4;
  constexpr std::size_t longestEdge = 1000;
  const std::size_t count = source.lines.size();
  for (std::size_t index = 0; index < count; ++index) {
    if (index == firstLines) index = std::max(index, count - lastLines);
    const Line& line = source.lines[index];
    // NOLINTNEXTLINE(bugprone-branch-clone): the list of nodes counts however long it is.
    if (line.text.starts_with("nodes(")) {
      ++ownSettings;
    } else if (line.text.size() > longestEdge) {
      rows.emplace_back("#");
    } else if (const std::string_view content = contentOf(line); content.empty()) {
      if (!isWordyComment(trimmed(line.text))) rows.emplace_back("#");
    } else if (const auto setting = Setting::in(content); !setting) {
      rows.push_back(content);
    } else if (setting->sort > Setting::Sort::goal) {
      ++ownSettings;
    } else if (looksLikeName(setting->value) && findNumbers(setting->value, {}) < 2) {
      ++ends;
    }
  }
}

}  // namespace mazelab
