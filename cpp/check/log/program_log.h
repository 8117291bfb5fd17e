#pragma once

#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "mazelab/request.h"
#include "search/event_log.h"

namespace mazelab {

// An item that a program put in its frontier, by its number in the order of putting.
using Entry = std::uint32_t;
inline constexpr Entry noEntry = ~Entry{0};

// The fields of a log's items, a column for each. Nothing says which hold the place or the cost.
struct Columns {
  // NaN where an item lacks the field.
  std::vector<std::vector<double>> numbers;
  std::vector<std::vector<std::string>> texts;
};

struct SourceLine {
  // Empty for the program itself, and otherwise a helper module.
  std::string file;
  int line = 0;
};

// One search as a program made it. Its lines are indexes into those of the log.
struct RecordedSearch {
  std::string frontier;
  bool isRecursive = false;
  // For each entry: the earlier one whose expansion queued it, or noEntry; and the line that queued it.
  std::vector<Entry> parents;
  std::vector<std::uint32_t> lines;
  std::vector<Entry> takes;
  Columns columns;
  std::uint32_t takeLine = 0;
  std::uint32_t putLine = 0;
  std::uint32_t reportLine = 0;
  // The search went on after the recording stopped.
  bool isCut = false;
};

struct ProgramLog {
  std::vector<SourceLine> lines;
  std::vector<RecordedSearch> searches;
  bool isCut = false;
};

// What is known of the number that a program gave.
struct Report {
  bool givesWay() const { return given && std::isfinite(*given); }

  bool isRight = false;
  // Infinite for "no way", and absent where the program gave no number.
  std::optional<double> given;
  std::optional<double> expected;
};

enum class FaultKind : std::uint8_t {
  wrongStart,
  illegalStep,
  missedStep,
  wrongOrder,
  wrongCost,
  wrongReport
};

struct WrongStep {
  FaultKind kind;
  // The step of the timeline at which it shows; 0 is before the first expansion.
  std::size_t step = 0;
  SourceLine line;
  std::optional<PlaceName> from;
  std::optional<PlaceName> to;
  std::string reason;
};

struct LogVerdict {
  // How the log was read, in words. Empty where no search was recognised.
  std::string reading;
  // How well the run's searches suit the question. It tells which part of a puzzle a program is for.
  double fit = 0;
  std::optional<WrongStep> fault;
  // An illegal step of a program whose answer is right all the same.
  std::optional<WrongStep> doubt;
  // Something else that is worth saying, such as that the search goes round in circles.
  std::string remark;
  EventLog events;
  // For each step of the timeline from 0, an index into the log's lines; in a pasted log, its line's number.
  std::vector<std::uint32_t> stepLines;
};

}  // namespace mazelab
