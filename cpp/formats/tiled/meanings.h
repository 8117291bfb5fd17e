#pragma once

#include "formats/tiled/map.h"

// Tiled has no standard for walls or ends, so this goes by the words that authors choose.
namespace mazelab::tiled {

enum class Passage : std::uint8_t { unsaid, blocks, lets, marksFloor };

struct Verdict {
  // `lets` says only that this is no wall; `marksFloor` that the walls are wherever it is not.
  Passage passage = Passage::unsaid;
  // The name or the class that says so.
  std::string_view label;
};

// A property decides before a class, and a class before a name.
Verdict verdictOn(const Labels& labels);
// A layer of which nothing is said takes after its groups.
Verdict verdictOnLayer(const Layer& layer);

// How surely the labels name the start or a goal: 0 for not at all.
int likenessToStart(const Labels& labels);
int likenessToGoal(const Labels& labels);

}  // namespace mazelab::tiled
