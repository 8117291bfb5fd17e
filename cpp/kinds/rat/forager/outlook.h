#pragma once

#include "kinds/rat/forager/option.h"
#include "kinds/rat/forager/prospect.h"
#include "kinds/rat/forager/shortcuts.h"
#include "kinds/rat/forager/territories.h"

namespace mazelab::rat {

// The known maze as it lies from where the rat stands: the options that it has, and their traits.
class Outlook {
 public:
  explicit Outlook(const Chart& chart);

  // None means that nothing is worth doing but to leave.
  std::span<const Option> options();
  // The moves to a cell of the last options, or to the exit.
  Actions walkTo(Point target) const;

  // Whether the next step into a lone frontier deserves a second thought.
  bool isCramped(Point frontier);

 private:
  // A known cell, on the tree of shortest ways from the rat.
  struct Node {
    Point point;
    int parent = 0;
    int steps = 0;
    float promisePast = 0;  // of the frontiers here and farther out
    float unknownPast = 0;  // the share of the unknown that lies in their territories
  };
  struct Lead {
    const Node* node;
    Prospect prospect;
  };
  struct Errand {
    Point target;
    int steps;
    Action onArrival;
  };

  // outlook.cpp finds the options.
  void spread();
  void visit(int index);
  void chooseErrand();
  void chooseLeads();
  void sumPromise();
  void offerSmell();
  const Node* nodeAt(Point point) const;

  // traits.cpp describes them.
  void markFetchingWays();
  Traits gameTraits() const;
  Option& offer(Point target, int steps, Reason reason, std::optional<Action> onArrival = {});
  void offerFrontier(const Node& node, const Prospect& prospect);
  float savingPast(const Node& node) const;

  const Chart& chart_;
  const Knowledge& known_;
  Prospector prospector_;
  Shortcuts shortcuts_;
  Territories territories_;
  std::vector<Node> nodes_;
  Grid<int> nodeIndices_;   // from 1
  Grid<int> fetchingWays_;  // the number of the last look in which the cell lay on one
  int look_ = 0;
  bool searching_ = true;
  std::vector<int> frontiers_;
  std::vector<Lead> leads_;
  // For each frontier, how little was left past it when last looked at, in hundredths.
  ByteGrid spent_;
  std::vector<int> pieces_;
  std::optional<Errand> errand_;
  Traits game_{};
  Traits smell_{};
  std::vector<Option> options_;
};

}  // namespace mazelab::rat
