#include "problems/stated_answers.h"

#include <cmath>

#include "check/reading/mentions.h"
#include "formats/text/text.h"

namespace mazelab {
namespace {

// The printout's only two numbers with a comma between them.
std::optional<StatedAnswer> onlyPointIn(const Printed& printout) {
  std::optional<StatedAnswer> found;
  const Pieces tokens = tokensIn(printout);
  for (std::size_t index = 1; index < tokens.size(); ++index) {
    const Printed& x = *tokens[index - 1];
    const Printed& y = *tokens[index];
    if (!x.isNumber() || !y.isNumber() || trimmed(between(x.text, y.text)) != ",") continue;
    if (found || std::max(std::abs(x.figure.value), std::abs(y.figure.value)) > 1e9) return {};
    found = {spanning(x.text, y.text),
             {},
             Point{static_cast<int>(x.figure.value), static_cast<int>(y.figure.value)},
             2};
  }
  return found;
}

// Those that are likeliest to be answers.
std::vector<Mention> weightiestOf(std::vector<Mention> mentions) {
  Mention::Weight most = Mention::Weight::plain;
  for (const Mention& mention : mentions) most = std::max(most, mention.weight);
  std::erase_if(mentions, [&](const Mention& mention) { return mention.weight < most; });
  const auto isTiming = [](const Mention& mention) { return !mention.figure.isWhole(); };
  if (!std::ranges::all_of(mentions, isTiming)) std::erase_if(mentions, isTiming);
  return mentions;
}

}  // namespace

bool StatedAnswer::matches(const Result::Answer& answer) const {
  if (const auto* number = std::get_if<double>(&answer.value))
    return !point && (figure.matches(*number) || (figure.value == noWay && *number == -1));
  return point && concat({point->x, ",", point->y}) == std::get<std::string>(answer.value);
}

std::vector<StatedAnswer> answersStatedIn(std::string_view printout, bool mayBePoint) {
  const Printed printed = parsePrintout(printout);
  const std::optional<StatedAnswer> point = mayBePoint ? onlyPointIn(printed) : std::nullopt;
  const std::array taken = {point ? point->text : printout.substr(0, 0)};
  const std::vector<Mention> mentions = mentionsIn(printed, std::span(taken).first(point ? 1 : 0), noWay);
  if (std::ranges::count(mentions, Mention::Weight::coordinate, &Mention::weight) > 0) return {};
  std::vector<StatedAnswer> stated;
  for (const Mention& mention : weightiestOf(mentions))
    stated.push_back({mention.text, mention.figure, {}, mention.part});
  if (point) stated.push_back(*point);
  if (stated.size() > 2 || (stated.size() == 2 && stated[0].part != 0 && stated[0].part == stated[1].part))
    return {};
  if (stated.size() == 2 && stated[0].part == 2) std::swap(stated[0], stated[1]);
  for (std::size_t index = 0; stated.size() == 2 && index < 2; ++index)
    stated[index].part = static_cast<int>(index) + 1;
  return stated;
}

}  // namespace mazelab
