#include "formats/typography.h"

#include <cstdint>

#include "formats/text.h"

namespace mazelab {
namespace {

constexpr char escape = '\x1B';

// The first that fits applies.
struct Replacement {
  std::uint16_t first;
  std::uint16_t last;
  char plain[4];
};
constexpr Replacement replacements[] = {
    {0x00A0, 0x00A0, " "}, {0x2000, 0x200A, " "},  {0x200B, 0x200F, ""},    {0x2010, 0x2015, "-"},
    {0x2018, 0x201B, "'"}, {0x201C, 0x201F, "\""}, {0x2026, 0x2026, "..."}, {0x2028, 0x2029, "\n"},
    {0x202F, 0x202F, " "}, {0x2212, 0x2212, "-"},  {0x2500, 0x2501, "-"},   {0x2502, 0x2503, "|"},
    {0x2550, 0x2550, "-"}, {0x2551, 0x2551, "|"},  {0x2504, 0x257F, "+"},   {0x3000, 0x3000, " "},
    {0xFE0E, 0xFE0F, ""},  {0xFEFF, 0xFEFF, ""}};

std::string_view plainFormOf(std::string_view character) {
  if (character.size() < 2 || character.size() > 3) return character;
  unsigned code = character[0] & (character.size() == 2 ? 0x1F : 0x0F);
  for (const char byte : character.substr(1)) code = code << 6 | (byte & 0x3F);
  constexpr std::string_view fullWidth = "#$%&'()*+,-./0123456789";
  if (code - 0xFF03 < fullWidth.size()) return fullWidth.substr(code - 0xFF03, 1);
  for (const Replacement& replacement : replacements) {
    if (code >= replacement.first && code <= replacement.last) return replacement.plain;
  }
  return character;
}

}  // namespace

bool mayHaveTypography(std::string_view text) {
  char anyBits = 0;
  for (const char byte : text) anyBits |= byte;
  return (anyBits & 0x80) != 0 || text.find(escape) != text.npos;
}

std::string plainTypography(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    if (text[0] == escape && text.starts_with("\x1B[")) {
      text.remove_prefix(2);
      while (!text.empty() && (isDigit(text[0]) || text[0] == ';')) text.remove_prefix(1);
      if (!text.empty() && isLetter(text[0])) text.remove_prefix(1);
    } else if ((text[0] & 0x80) == 0) {
      plain += text[0];
      text.remove_prefix(1);
    } else {
      plain += plainFormOf(takeCharacter(text));
    }
  }
  return plain;
}

}  // namespace mazelab
