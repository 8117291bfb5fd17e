#include "base/letters.h"

#include "base/utf8.h"

namespace mazelab {
namespace {

constexpr Letter finalSigma = 0x3C2;
constexpr Letter sigma = 0x3C3;

// Capitals from `first` to `last` lie `shift` below their small letters. With a shift of 1 they alternate.
struct Capitals {
  std::uint16_t first;
  std::uint16_t last;
  std::int16_t shift;
};
constexpr Capitals capitals[] = {
    {'A', 'Z', 32},       {0xC0, 0xD6, 32},        {0xD8, 0xDE, 32},    {0x100, 0x12E, 1},
    {0x130, 0x130, -199}, {0x132, 0x136, 1},       {0x139, 0x147, 1},   {0x14A, 0x176, 1},
    {0x178, 0x178, -121}, {0x179, 0x17D, 1},       {0x18F, 0x18F, 202}, {0x1A0, 0x1A4, 1},
    {0x1AF, 0x1AF, 1},    {0x1CD, 0x1DB, 1},       {0x1DE, 0x1EE, 1},   {0x1F8, 0x21E, 1},
    {0x222, 0x232, 1},    {0x386, 0x386, 38},      {0x388, 0x38A, 37},  {0x38C, 0x38C, 64},
    {0x38E, 0x38F, 63},   {0x391, 0x3AB, 32},      {0x3C2, 0x3C2, 1},   {0x400, 0x40F, 80},
    {0x410, 0x42F, 32},   {0x460, 0x480, 1},       {0x48A, 0x4BE, 1},   {0x4C0, 0x4C0, 15},
    {0x4C1, 0x4CD, 1},    {0x4D0, 0x52E, 1},       {0x531, 0x556, 48},  {0x1C90, 0x1CBA, -3008},
    {0x1E00, 0x1E94, 1},  {0x1E9E, 0x1E9E, -7615}, {0x1EA0, 0x1EFE, 1}, {0xFF21, 0xFF3A, 32}};

Letter folded(Letter letter) {
  for (const auto [first, last, shift] : capitals) {
    if (letter < first) break;
    if (letter <= last && (shift != 1 || (letter - first) % 2 == 0)) return letter + shift;
  }
  return letter;
}

}  // namespace

void appendLetters(std::string_view utf8, Letters& out) {
  while (!utf8.empty()) out.push_back(folded(codePointOf(takeCharacter(utf8))));
}

std::string spell(Word word) {
  std::string utf8;
  for (const Letter& stored : word) {
    const Letter letter = stored == sigma && word.size() > 1 && &stored == &word.back() ? finalSigma : stored;
    int trailing = letter < 0x80 ? 0 : letter < 0x800 ? 1 : letter < 0x10000 ? 2 : 3;
    utf8 += static_cast<char>((trailing == 0 ? 0 : 0xFF80 >> trailing) | letter >> 6 * trailing);
    while (trailing-- > 0) utf8 += static_cast<char>(0x80 | (letter >> 6 * trailing & 0x3F));
  }
  return utf8;
}

}  // namespace mazelab
