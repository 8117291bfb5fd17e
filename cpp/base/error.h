#pragma once

#include <exception>
#include <string>
#include <string_view>
#include <vector>

#include "base/concat.h"

namespace mazelab {

// A place in the user's text, counted in characters from 1. Line 0 means that there is no place.
struct TextPlace {
  int line = 0;
  int column = 0;
};

// Bad input. The message is one line, and leaves the place to `place`.
struct Error : std::exception {
  std::string code;
  std::string message;
  TextPlace place;
  // What a reader had assumed by the time that it failed.
  std::vector<std::string> assumed;

  const char* what() const noexcept override { return message.c_str(); }
};

[[noreturn]] void fail(std::string_view code, std::initializer_list<Fragment> message, TextPlace place = {});

}  // namespace mazelab
