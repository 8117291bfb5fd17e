#include "base/utf8.h"

#include <bit>

namespace mazelab {

std::string_view takeCharacter(std::string_view& rest) {
  std::size_t size = 1;
  while (size < rest.size() && !startsCharacter(rest[size])) ++size;
  const std::string_view taken(rest.data(), size);
  rest.remove_prefix(size);
  return taken;
}

std::uint32_t codePointOf(std::string_view character) {
  const auto lead = static_cast<std::uint8_t>(character[0]);
  std::uint32_t code = lead & (0x7F >> std::countl_one(lead));
  for (const char byte : character.substr(1, 3)) code = code << 6 | (byte & 0x3F);
  return code;
}

}  // namespace mazelab
