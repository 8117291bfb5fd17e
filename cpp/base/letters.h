#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mazelab {

// A Unicode code point, in lower case.
using Letter = std::uint32_t;
using Letters = std::vector<Letter>;
using Word = std::span<const Letter>;

// Case is folded in the Latin, Greek, Cyrillic, Armenian and Georgian scripts.
void appendLetters(std::string_view utf8, Letters& out);

std::string spell(Word word);

}  // namespace mazelab
