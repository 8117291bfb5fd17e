#pragma once

#include "search/heap.h"
#include "search/search_tree.h"

namespace mazelab {

// Working memory that queries share. Each part grows on its first use.
struct Scratch {
  SearchTree tree;
  Heap heap;
  SearchTree backwardTree;
  Heap backwardHeap;
  std::vector<State> waiting;
  std::vector<State> waitingNext;
};

}  // namespace mazelab
