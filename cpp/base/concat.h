#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace mazelab {

// One piece of a message. Streams and printf would add a fifth to the size of the module.
class Fragment {
 public:
  // Out of line, as a call is smaller than the stores that it stands for.
  Fragment(const char* text) noexcept;
  Fragment(std::string_view text) noexcept;
  Fragment(const std::string& text) noexcept;
  Fragment(char letter) noexcept;
  Fragment(double number) noexcept;
  Fragment(std::integral auto number) : Fragment(static_cast<double>(number)) {}

  // Numbers are written with three decimals at most.
  void appendTo(std::string& out) const;

 private:
  enum class Form : std::uint8_t { text, letter, number };
  std::string_view text_;
  double number_ = 0;
  Form form_ = Form::text;
};

std::string concat(std::initializer_list<Fragment> fragments);

// "1 step", "2 steps".
std::string counted(double count, std::string_view noun);

// The user's text in quotes, cut short and on one line, for use in a message.
std::string inQuotes(std::string_view text);

}  // namespace mazelab
