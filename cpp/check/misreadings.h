#pragma once

#include "check/variant.h"

namespace mazelab {

// A common mistake, as a small change to a puzzle's Space or to the search of it.
struct Misreading {
  const char* id;
  // Null for every kind.
  const char* kind;
  const char* title;
  const char* remedy;
  // A small puzzle on which the mistake shows; null where the kind's trap serves.
  const char* test = nullptr;
  // The moves from a state; null for the true ones.
  void (*steps)(const Variant&, State, AnySpace::Visitor) = nullptr;
  // Changes the rest: where the search starts, its order, and what it counts.
  void (*bend)(Variant&) = nullptr;
  // Programs make some mistakes in several forms, such as one for each order of the neighbours.
  int forms = 1;
};

// The likelier come first.
std::span<const Misreading> misreadings();

}  // namespace mazelab
