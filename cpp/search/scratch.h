#pragma once

#include "search/flood.h"
#include "search/frontier.h"
#include "search/search_tree.h"

namespace mazelab {

// Working memory that queries share. Each part grows on its first use.
class Scratch {
 public:
  // For a new search. A large puzzle holds the memory of only one of the two at a time.
  SearchTree& emptyTree(State size, bool paged = false);
  Flood& floodFor(State size);
  // The same, for a search with memory of its own.
  void makeRoomFor(State size);

  SearchTree tree;
  Flood flood;
  Frontier frontier;
  std::vector<State> waiting;
  std::vector<State> waitingNext;
};

}  // namespace mazelab
