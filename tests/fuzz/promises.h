#pragma once

#include <cstdio>
#include <cstdlib>

#include "edge/options.h"
#include "edge/reading.h"
#include "mazelab/load.h"

// What must hold of every source, beyond the sanitizers' silence.
namespace mazelab::fuzz {

inline void require(bool holds, std::string_view promise) {
  if (holds) return;
  std::fprintf(stderr, "Broken: %.*s\n", static_cast<int>(promise.size()), promise.data());
  std::abort();
}

// Nothing where the source is refused, which must be in one line.
inline LoadedPuzzle openOrRefuse(std::string_view text, const Value& options) {
  try {
    const ReadOptions typed = toReadOptions(options);
    return options["data"].isNull() ? loadPuzzle(text, typed)
                                    : loadDecoded(toDecoded(options["data"]), typed);
  } catch (const Error& error) {
    require(!error.message.empty() && !hasAnyOf(error.message, "\r\n"), "an error is one line");
    return {};
  }
}

// Opens the source, writes it and reads that back, and follows one of the alternatives offered.
inline void readThoroughly(std::string_view text, Value options) {
  const LoadedPuzzle opened = openOrRefuse(text, options);
  if (!opened.puzzle) return;
  const std::string written = opened.puzzle->text();
  // A start that hides the only goal is not written, and a ladder's words may hold any sign.
  if (opened.puzzle->grid() != nullptr && (hasAnyOf(written, "S") || !hasAnyOf(written, "E"))) {
    const LoadedPuzzle again = openOrRefuse(written, Value().set("kind", opened.puzzle->kind().name));
    const bool hidesGoal = !opened.puzzle->grid()->goals.empty() && !hasAnyOf(written, "E");
    const bool lacksEnds =
        opened.puzzle->kind().name == "rat" && (!hasAnyOf(written, "S") || countOf(written, 'E') != 1);
    require(hidesGoal || lacksEnds || (again.puzzle && again.puzzle->text() == written),
            concat({"what is written reads back the same:\n", written}));
  }
  const auto& others = opened.reading.alternatives;
  if (others.empty()) return;
  const Value other = toValue(others[text.size() % others.size()].options);
  for (const Value::Field& field : *other.as<Value::Record>()) {
    options.set(field.name, field.value);
  }
  openOrRefuse(text, options);
}

}  // namespace mazelab::fuzz
