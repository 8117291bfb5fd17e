#include "check/reading/stated_numbers.h"

#include <algorithm>
#include <functional>

#include "formats/text/text.h"

namespace mazelab {
namespace {

using Weight = Mention::Weight;

constexpr int anyPart = -1;

bool isWhole(const Mention& mention) { return mention.figure.isWhole(); }

// The mentions of this part that weigh most.
std::vector<Mention> weightiest(std::span<const Mention> mentions, int part) {
  std::vector<Mention> found;
  for (const Mention& mention : mentions) {
    if (part != anyPart && mention.part != part) continue;
    if (!found.empty() && mention.weight > found[0].weight) found.clear();
    if (found.empty() || mention.weight == found[0].weight) found.push_back(mention);
  }
  return found;
}

// Keeps one of mentions that agree, and says whether they did. A path's places are one more than its steps,
// so two counts under different names agree if they are one apart.
bool settle(std::vector<Mention>& rivals) {
  if (rivals.size() == 2 && rivals[0].weight == Weight::length && !isListed(rivals[0].cue, rivals[1].cue)) {
    const double surplus = rivals[0].figure.value - rivals[1].figure.value;
    if (surplus == 1) rivals[0] = rivals[1];
    if (surplus == -1) rivals[1] = rivals[0];
  }
  const auto differs = [&](const Mention& rival) { return rival.figure.value != rivals[0].figure.value; };
  if (std::ranges::any_of(rivals, differs)) return false;
  rivals.resize(1);
  return true;
}

// A program that prints what its main function returns adds a "None" to the numbers that are `wanted`.
void dropLastNone(std::vector<Mention>& rivals, std::size_t wanted) {
  if (rivals.size() > wanted && isListed(rivals.back().text, "none,undefined")) rivals.pop_back();
}

std::vector<Mention> unlabelledNumbers(std::span<const Mention> mentions, bool hasParts) {
  std::vector<Mention> rivals = weightiest(mentions, anyPart);
  if (rivals.empty()) return {};
  const Weight weight = rivals[0].weight;
  const auto isUnexplained = [&](const Mention& other) {
    return other.weight < weight && other.weight != Weight::aside;
  };
  if (weight == Weight::none || (weight == Weight::aside && mentions.size() > 1)) return {};
  // A bare number beside a list that could not be read may be anything.
  if (weight <= Weight::plain && std::ranges::any_of(mentions, isUnexplained)) return {};
  // A hill's answers are whole, so a fraction beside them is a timing.
  if (hasParts && std::ranges::any_of(rivals, isWhole)) std::erase_if(rivals, std::not_fn(isWhole));
  dropLastNone(rivals, hasParts ? 2 : 1);

  const bool isPair = hasParts && rivals.size() == 2;
  const bool areAlike = isPair && lowered(rivals[0].cue) == lowered(rivals[1].cue);
  if (!areAlike && (weight != Weight::coordinate || rivals.size() == 1) && settle(rivals)) return rivals;
  // Part 2 has more starts, so its answer is never the greater.
  if (!isPair || (!areAlike && rivals[1].figure.value > rivals[0].figure.value)) return {};
  rivals[0].part = 1;
  rivals[1].part = 2;
  return rivals;
}

}  // namespace

std::vector<Mention> statedNumbers(std::span<const Mention> mentions, bool hasParts) {
  std::vector<Mention> stated;
  for (const int part : {1, 2}) {
    std::vector<Mention> rivals = weightiest(mentions, part);
    if (rivals.empty() || rivals[0].weight < Weight::plain) continue;
    dropLastNone(rivals, 1);
    if (!settle(rivals)) return {};
    stated.push_back(rivals[0]);
  }
  return stated.empty() ? unlabelledNumbers(mentions, hasParts) : stated;
}

}  // namespace mazelab
