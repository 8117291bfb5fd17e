#include "search/scratch.h"

namespace mazelab {
namespace {

constexpr State large = 1 << 22;

}  // namespace

SearchTree& Scratch::emptyTree(State size, bool paged) {
  if (size >= large) flood = {};
  tree.reset(size, paged);
  return tree;
}

Flood& Scratch::floodFor(State size) {
  if (size >= large) tree = {};
  return flood;
}

void Scratch::makeRoomFor(State size) {
  if (size >= large) floodFor(size) = {};
}

}  // namespace mazelab
