#include "kinds/graph/reading/literals.h"

#include <charconv>
#include <utility>

#include "base/letters.h"
#include "formats/code/code_tokens.h"

namespace mazelab {
namespace {

constexpr int deepestBrackets = 32;

void fill(Literal& list, std::string_view& rest, const SourceText& source, int depth) {
  if (depth > deepestBrackets)
    fail("too-deep", {"these brackets are over ", deepestBrackets, " deep"}, source.placeOf(rest.data()));
  std::vector<Literal>& items = list.items;
  std::string_view key;
  while (true) {
    const CodeToken token = takeToken(rest, source);
    if (token.form == CodeToken::end) list.isClosed = false;
    if (token.form == CodeToken::end || (token.form == CodeToken::closer && depth > 0)) return;
    if (token.form == CodeToken::naming && !items.empty()) {
      // After a type, as in `graph: dict[str, int] =`, the name stands.
      key = items.back().isList ? items.back().key : items.back().text;
      items.pop_back();
    } else if (token.form == CodeToken::opener) {
      const bool isCall = !items.empty() && !items.back().isList && !items.back().isQuoted &&
                          items.back().text.data() + items.back().text.size() == token.text.data();
      // The brackets of a type, as in `int[][]`, hold nothing.
      if (isCall && token.text == "[" && rest.starts_with(']')) {
        key = items.back().key;
        items.pop_back();
        rest.remove_prefix(rest.starts_with("][]") ? 3 : 1);
        continue;
      }
      if (!isCall) items.push_back({std::exchange(key, {}), token.text.substr(0, 0)});
      items.back().isList = true;
      fill(items.back(), rest, source, depth + 1);
    } else if (token.form == CodeToken::quoted || (token.form == CodeToken::bare && token.text != "new")) {
      items.push_back(
          {.key = std::exchange(key, {}), .text = token.text, .isQuoted = token.form == CodeToken::quoted});
    }
  }
}

// The code in `\uXXXX`, if the text begins so.
std::optional<Letter> escapedUnit(std::string_view text) {
  Letter unit = 0;
  if (text.size() < 6 || !text.starts_with("\\u")) return {};
  const char* const end = text.data() + 6;
  return std::from_chars(text.data() + 2, end, unit, 16).ptr == end ? std::optional(unit) : std::nullopt;
}

}  // namespace

const Literal* Literal::find(bool (*isKey)(std::string_view)) const {
  const auto found = std::ranges::find_if(items, isKey, &Literal::key);
  return found != items.end() ? &*found : nullptr;
}

Literal parseLiterals(std::string_view code, const SourceText& source) {
  Literal all{.isList = true};
  fill(all, code, source, 0);
  return all;
}

NameAt unescaped(std::string_view text) {
  NameAt name("", text.data());
  for (text = trimmed(text); !text.empty();) {
    if (std::optional<Letter> letter = escapedUnit(text)) {
      text.remove_prefix(6);
      // Beyond 16 bits, a letter is written as two surrogates.
      if (const auto low = escapedUnit(text); low && *letter >> 10 == 0xD800 >> 10) {
        letter = 0x10000 + ((*letter & 0x3FF) << 10 | (*low & 0x3FF));
        text.remove_prefix(6);
      }
      name.text += spell({&*letter, 1});
      continue;
    }
    if (text[0] == '\\' && text.size() > 1 && isAnyOf(text[1], "\\'\"/")) text.remove_prefix(1);
    name.text += text[0];
    text.remove_prefix(1);
  }
  return name;
}

}  // namespace mazelab
