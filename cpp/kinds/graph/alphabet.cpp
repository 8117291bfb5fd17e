#include "kinds/graph/alphabet.h"

#include <algorithm>
#include <numeric>

#include "base/letters.h"

namespace mazelab {
namespace {

// A run of digits is led by its length, so that the shorter number sorts first.
Letters sortKeyOf(std::string_view name) {
  const auto isDigit = [](Letter letter) { return letter >= '0' && letter <= '9'; };
  Letters letters;
  appendLetters(name, letters);
  Letters key;
  for (auto at = letters.begin(); at != letters.end();) {
    const auto end = isDigit(*at) ? std::find_if_not(at, letters.end(), isDigit) : at + 1;
    if (isDigit(*at)) key.insert(key.end(), {'0', static_cast<Letter>(end - at)});
    key.insert(key.end(), at, end);
    at = end;
  }
  return key;
}

}  // namespace

std::vector<std::uint32_t> alphabeticalRanks(const NodeNames& names) {
  std::vector<Letters> keys(names.size());
  std::ranges::transform(names.all(), keys.begin(), sortKeyOf);
  std::vector<Node> order(names.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, [&](Node one, Node other) {
    return keys[one] != keys[other] ? keys[one] < keys[other] : names[one] < names[other];
  });
  std::vector<std::uint32_t> ranks(order.size());
  for (std::uint32_t rank = 0; rank < order.size(); ++rank) ranks[order[rank]] = rank;
  return ranks;
}

}  // namespace mazelab
