#include "base/concat.h"

#include <algorithm>
#include <cmath>

namespace mazelab {
namespace {

void appendDigits(std::string& out, std::uint64_t number) {
  if (number >= 10) appendDigits(out, number / 10);
  out += static_cast<char>('0' + number % 10);
}

void appendNumber(std::string& out, double number) {
  if (!(std::abs(number) < 1e15)) {
    out += "a number out of range";
    return;
  }
  const auto thousandths = static_cast<std::uint64_t>(std::round(std::abs(number) * 1000));
  if (number < 0 && thousandths > 0) out += '-';
  appendDigits(out, thousandths / 1000);
  std::uint64_t fraction = thousandths % 1000;
  if (fraction > 0) out += '.';
  for (; fraction > 0; fraction = fraction % 100 * 10) out += static_cast<char>('0' + fraction / 100);
}

}  // namespace

Fragment::Fragment(const char* text) noexcept : text_(text) {}
Fragment::Fragment(std::string_view text) noexcept : text_(text) {}
Fragment::Fragment(const std::string& text) noexcept : text_(text) {}
Fragment::Fragment(char letter) noexcept : number_(letter), form_(Form::letter) {}
Fragment::Fragment(double number) noexcept : number_(number), form_(Form::number) {}

void Fragment::appendTo(std::string& out) const {
  if (form_ == Form::text) out += text_;
  if (form_ == Form::letter) out += static_cast<char>(number_);
  if (form_ == Form::number) appendNumber(out, number_);
}

std::string concat(std::initializer_list<Fragment> fragments) {
  std::string out;
  for (const Fragment& fragment : fragments) fragment.appendTo(out);
  return out;
}

std::string counted(double count, std::string_view noun) {
  return concat({count, " ", noun, count == 1 ? "" : "s"});
}

std::string inQuotes(std::string_view text) {
  std::size_t length = std::min<std::size_t>(text.size(), 40);
  while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;
  std::string shown(text.substr(0, length));
  std::ranges::replace_if(
      shown, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
  return concat({"\"", shown, length < text.size() ? "…" : "", "\""});
}

}  // namespace mazelab
