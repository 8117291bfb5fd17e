#include "formats/source.h"

namespace mazelab {
namespace {

bool startsCharacter(char byte) { return (byte & 0xC0) != 0x80; }

}  // namespace

TextPlace Line::placeAt(std::size_t byte) const {
  return {start.line,
          start.column + static_cast<int>(std::ranges::count_if(text.substr(0, byte), startsCharacter))};
}

std::string_view Line::characterAt(std::size_t byte) const {
  std::size_t end = byte + 1;
  while (end < text.size() && !startsCharacter(text[end])) ++end;
  return text.substr(byte, end - byte);
}

Source::Source(std::string_view userText, const Value& userOptions) : text(userText), options(userOptions) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  const char lineEnd = text.find('\n') != text.npos ? '\n' : '\r';
  int number = 1;
  for (std::string_view rest = text; !rest.empty(); ++number) {
    const std::size_t end = std::min(rest.find(lineEnd), rest.size());
    const std::string_view line = rest.substr(0, rest.substr(0, end).find_last_not_of(" \t\r") + 1);
    if (!line.empty() || !lines.empty()) lines.push_back({line, {number, 1}});
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
  while (!lines.empty() && lines.back().text.empty()) lines.pop_back();
  if (lines.empty()) fail("empty", {"there is no puzzle here: the text is empty"}, {1, 1});
}

Value toValue(const Reading& reading) {
  Value assumed = Value::list();
  for (const std::string& assumption : reading.assumed) assumed.push(assumption);
  Value alternatives = Value::list();
  for (const auto& [label, options] : reading.alternatives) {
    alternatives.push(Value().set("label", label).set("options", options));
  }
  Value value;
  value.set("format", reading.format)
      .set("assumed", std::move(assumed))
      .set("alternatives", std::move(alternatives));
  return value;
}

}  // namespace mazelab
