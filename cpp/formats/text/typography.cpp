#include "formats/text/typography.h"

#include <cstdint>

#include "formats/text/text.h"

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

// By a character's first two bytes, which spares letters and blocks the table.
bool mayBeReplaced(std::uint8_t first, std::uint8_t second) {
  return first == 0xC2 || first == 0xE3 || first == 0xEF || (first == 0xE2 && second <= 0x95);
}

std::string_view plainFormOf(std::string_view character) {
  const std::uint32_t code = codePointOf(character);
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
  // No replacement is longer than what it replaces.
  std::string plain(text.size(), ' ');
  char* out = plain.data();
  const char* const end = text.data() + text.size();
  for (const char* at = text.data(); at != end;) {
    if (at + 1 != end && at[0] == escape && at[1] == '[') {
      for (at += 2; at != end && (isDigit(*at) || *at == ';');) ++at;
      if (at != end && isLetter(*at)) ++at;
    } else if (at + 1 != end && mayBeReplaced(at[0], at[1])) {
      std::string_view rest(at, end);
      for (const char byte : plainFormOf(takeCharacter(rest))) *out++ = byte;
      at = rest.data();
    } else {
      *out++ = *at++;
    }
  }
  plain.resize(out - plain.data());
  return plain;
}

}  // namespace mazelab
