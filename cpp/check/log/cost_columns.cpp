#include "check/log/cost_columns.h"

#include <cmath>

#include "check/log/finding.h"

namespace mazelab {
namespace {

using Sort = Arrival::Sort;

// Programs write √2 as 1.414.
bool isClose(double one, double other) { return std::abs(one - other) < 1e-3; }

// A column of numbers, tried as the cost so far.
class CostColumn {
 public:
  CostColumn(const Replay& replay, const std::vector<double>& column) : values(&column), replay_(&replay) {
    for (Entry entry = 0; entry < replay.size(); ++entry) {
      if (replay[entry].sort == Sort::step && (replay[entry].isSound || replay.falseStart != noEntry) &&
          !std::isnan(column[entry]))
        judge(entry);
    }
    // The start's own value may have been stored before the search began, and so be unknown.
    if (firstWrong != noEntry && firstFromZero_ < firstWrong) firstWrong = firstFromZero_;
  }

  bool isPerfect() const { return steps_ > 0 && firstWrong == noEntry; }
  double agreement() const { return steps_ == 0 ? 0 : right_ / steps_; }
  // The same, but a step may also be charged when it is left.
  double looseAgreement() const { return steps_ == 0 ? 0 : std::max(right_, 0.9 * late_) / steps_; }
  // What an entry's value is above its true cost.
  double excessAt(Entry entry) const {
    return (*values)[entry] - replay_->course->numberOf((*replay_)[entry].cost);
  }
  // The last entry before this one that is no turn on the spot, and the turns between.
  std::pair<Entry, int> anchorOf(Entry entry) const {
    Entry anchor = replay_->search->parents[entry];
    int turns = 0;
    for (; (*replay_)[anchor].sort == Sort::turn; ++turns) anchor = replay_->search->parents[anchor];
    return {anchor, turns};
  }
  double costBetween(Entry anchor, Entry entry) const {
    return replay_->course->numberOf((*replay_)[entry].cost - (*replay_)[anchor].cost);
  }

  const std::vector<double>* values;
  Entry firstWrong = noEntry;

 private:
  void judge(Entry entry) {
    const auto [anchor, turns] = anchorOf(entry);
    const double step = costBetween(anchor, entry);
    const double growth = (*values)[entry] - (*values)[anchor];
    if (std::isnan(growth)) {
      if ((*replay_)[anchor].sort == Sort::origin && !isClose(excessAt(entry), 0))
        firstFromZero_ = std::min(firstFromZero_, entry);
      return;
    }
    ++steps_;
    // Turning to and fro costs more than the rules would charge, and is no mistake.
    if (isClose(growth, step) || (turns > 1 && growth > step)) {
      ++right_;
    } else {
      firstWrong = std::min(firstWrong, entry);
    }
    const bool isFirst = (*replay_)[anchor].sort == Sort::origin;
    if (isFirst || isClose(growth, costBetween(anchorOf(anchor).first, anchor))) ++late_;
  }

  const Replay* replay_;
  double steps_ = 0;
  double right_ = 0;
  double late_ = 0;
  Entry firstFromZero_ = noEntry;
};

std::vector<CostColumn> costColumnsOf(const Replay& replay) {
  std::vector<CostColumn> columns;
  const auto& numbers = replay.search->columns.numbers;
  for (std::size_t column = 0; column < numbers.size(); ++column) {
    if (!replay.reading.uses(column)) columns.emplace_back(replay, numbers[column]);
  }
  return columns;
}

// The entry whose cost the program is likely to have reported.
Entry reportedEntry(const Replay& replay) {
  const Entry end = replay.endEntry();
  return end != noEntry ? end : replay.lastTaken();
}

Finding wrongGrowth(const Replay& replay, const CostColumn& column) {
  const Entry entry = column.firstWrong;
  const Entry anchor = column.anchorOf(entry).first;
  const double before = std::isnan((*column.values)[anchor]) ? 0 : (*column.values)[anchor];
  const Course& course = *replay.course;
  return {FaultKind::wrongCost,
          replay.queuedAt(entry),
          replay.search->lines[entry],
          replay[anchor].spot,
          replay[entry].spot,
          concat({" gave ", course.nameOf(replay[entry].spot), " the cost ", (*column.values)[entry],
                  ", but ", course.nameOfState(replay[anchor].state), " had ", before,
                  " and the step from there costs ", column.costBetween(anchor, entry), "."})};
}

}  // namespace

double costAgreementOf(const Replay& replay) {
  double best = 0;
  for (const CostColumn& column : costColumnsOf(replay)) best = std::max(best, column.looseAgreement());
  return best;
}

bool endsWithNumber(const Replay& replay, double number) {
  const Entry end = replay.endEntry();
  return std::ranges::any_of(replay.search->columns.numbers, [&](const std::vector<double>& column) {
    return column[replay.lastTaken()] == number || (end != noEntry && column[end] == number);
  });
}

std::optional<Finding> wrongCostOf(const Replay& replay, const Report& report) {
  const std::vector<CostColumn> columns = costColumnsOf(replay);
  const Entry end = reportedEntry(replay);
  const double given = report.given.value_or(std::nan(""));
  // A program may add the last step, or 1 for the first place, as it reports.
  const auto isReported = [&](const CostColumn& column) {
    return isClose((*column.values)[end], given) || isClose((*column.values)[end] + 1, given);
  };
  const CostColumn* suspect = nullptr;
  const auto suspicion = [&](const CostColumn& column) {
    return column.agreement() + (isReported(column) ? 1 : 0);
  };
  for (const CostColumn& column : columns) {
    // A priority of A* grows unevenly too, but is the true cost at the goal.
    const bool isRightInTheEnd = replay.isEnd(end) && isClose(column.excessAt(end), 0);
    if (column.firstWrong == noEntry || isRightInTheEnd || suspicion(column) < 0.5) continue;
    if (suspect == nullptr || suspicion(column) > suspicion(*suspect)) suspect = &column;
  }
  for (const CostColumn& column : columns) {
    if (!column.isPerfect()) continue;
    const double atStart = column.excessAt(0);
    const bool hasBestWay = replay[end].cost == replay.course->best().cost || !replay.isEnd(end);
    if (hasBestWay && std::abs(atStart) > 0 && isClose(given - atStart, report.expected.value_or(given))) {
      return Finding{FaultKind::wrongCost,
                     0,
                     replay.search->lines[0],
                     {},
                     replay[0].spot,
                     concat({" begins at ", replay.course->nameOf(replay[0].spot), " with the cost ",
                             (*column.values)[0], ", which is ", std::abs(atStart),
                             atStart > 0 ? " too much." : " too little."})};
    }
    if (suspect != nullptr && (isReported(column) || !isClose((*suspect->values)[end], given)))
      suspect = nullptr;
  }
  return suspect != nullptr ? std::optional(wrongGrowth(replay, *suspect)) : std::nullopt;
}

}  // namespace mazelab
