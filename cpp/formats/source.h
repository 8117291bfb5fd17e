#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"
#include "base/value.h"
#include "puzzles/puzzle.h"

namespace mazelab {

struct Line {
  std::string_view text;
  TextPlace start;

  TextPlace placeAt(std::size_t byte) const;
  // The whole UTF-8 character that starts at this byte.
  std::string_view characterAt(std::size_t byte) const;
};

// What the user gave, ready for a reader. It borrows the text and the options.
struct Source {
  Source(std::string_view userText, const Value& userOptions);

  std::string_view text;
  // Without line ends, and without blank lines before and after.
  std::vector<Line> lines;
  // `data` holds the text as parsed, where it is JSON.
  const Value& options;
};

// How a source was understood.
struct Reading {
  struct Alternative {
    std::string label;
    Value options;
  };

  std::string format;
  std::vector<std::string> assumed;
  // Options under which to open the same source again, to read it otherwise.
  std::vector<Alternative> alternatives;
};

struct Opened {
  std::unique_ptr<Puzzle> puzzle;
  Reading reading;
};

Value toValue(const Reading& reading);

}  // namespace mazelab
