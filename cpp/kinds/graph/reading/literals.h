#pragma once

#include "kinds/graph/reading/draft.h"

namespace mazelab {

// A value in code of no particular language: a word, a string, or brackets of any sort with values in them.
struct Literal {
  bool isDictionary() const {
    return isList && !items.empty() && std::ranges::none_of(items, &std::string_view::empty, &Literal::key);
  }
  // The item whose key passes the test, or null.
  const Literal* find(bool (*isKey)(std::string_view)) const;

  // What stands before its colon or equals sign.
  std::string_view key;
  // Without quotes. Of brackets, the name of the function that they call, or an empty text at their place.
  std::string_view text;
  std::vector<Literal> items;
  bool isList = false;
  bool isQuoted = false;
  bool isClosed = true;
};

// The values in a part of the source, as the items of one list.
Literal parseLiterals(std::string_view code, const SourceText& source);

// A string without its escapes, such as the \u0219 that JSON writes for ș.
NameAt unescaped(std::string_view text);

}  // namespace mazelab
