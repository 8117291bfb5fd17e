#pragma once

#include "search/observer.h"
#include "search/space.h"

namespace mazelab {

// Notes the first nodes of a search tree as a textbook draws it: a node for every way that is tried to a
// state, so that a state may have several, of which all but one are duplicates.
class TreeRecorder final : public Observer {
 public:
  static constexpr std::uint32_t never = ~std::uint32_t{0};

  struct Node {
    State state;
    Place place;
    // What the state holds besides its place.
    std::string holding;
    // An index into the nodes, or `never` for a root.
    std::uint32_t parent;
    double cost;
    double estimate;
    std::uint32_t round;
    // Steps, counted in expansions.
    std::uint32_t bornAt;
    std::uint32_t expandedAt = never;
    std::uint32_t duplicateFrom = never;
  };

  explicit TreeRecorder(std::size_t mostNodes) : mostNodes_(mostNodes) {}

  void enter(const Space& space) override { space_ = &space; }
  void reach(State state, Cost cost, Cost estimate, State parent) override;
  Order expand(State state, Cost cost, State parent) override;
  void face(bool backward) override { backward_ = backward; }
  bool beginRound(Cost bound) override;

  std::vector<Node> nodes;
  // The search went on past the last of them.
  bool isCut = false;

 private:
  void add(State state, std::uint32_t parent, Cost cost);
  // The node by which the search now knows this state.
  Node* liveNodeOf(State state);

  std::size_t mostNodes_;
  const Space* space_ = nullptr;
  bool backward_ = false;
  std::uint32_t step_ = 0;
  std::uint32_t round_ = 0;
};

}  // namespace mazelab
