#pragma once

#include <string>
#include <vector>

#include "base/concat.h"
#include "formats/read_options.h"

namespace mazelab {

// How a source was understood.
struct Reading {
  struct Alternative {
    std::string label;
    ReadOptions options;
  };

  void assume(std::initializer_list<Fragment> assumption);
  // Adds an alternative, and returns its options for the caller to set.
  ReadOptions& offer(std::initializer_list<Fragment> label);

  std::string format;
  std::vector<std::string> assumed;
  // Options under which to open the same source again, to read it otherwise.
  std::vector<Alternative> alternatives;
};

// What every reader is handed: the user's options, and the account that it adds to.
struct ReadContext {
  const ReadOptions& options;
  Reading reading;

  // Runs a reader, and adds what it had assumed to any error: that is often the cause.
  template <class Read>
  auto explainingErrors(Read read) {
    try {
      return read();
    } catch (Error& error) {
      error.assumed = reading.assumed;
      throw;
    }
  }
};

}  // namespace mazelab
