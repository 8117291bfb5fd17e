#include <algorithm>
#include <cmath>

#include "kinds/rat/forager/outlook.h"

namespace mazelab::rat {
namespace {

// Maps any amount to between -1 and 1, and `half` to a half.
float squash(float amount, float half) { return amount / (std::abs(amount) + half); }

}  // namespace

// The rat will walk these anyway, twice, and can look into their side turnings then.
void Outlook::markFetchingWays() {
  constexpr std::size_t mostPieces = 8;
  if (!known_.exit()) return;
  fetchingWays_[*known_.exit()] = look_;
  for (const Point piece : std::span(known_.cheese()).first(std::min(mostPieces, known_.cheese().size()))) {
    for (Point point = piece; fetchingWays_[point] != look_; point = chart_.towardsExit(point)) {
      fetchingWays_[point] = look_;
    }
  }
}

Traits Outlook::gameTraits() const {
  const Point here = known_.position();
  const float open = known_.openCells();
  Traits traits{};
  traits[trait::exitKnown] = known_.exit() ? 1 : 0;
  traits[trait::carrying] = known_.carrying() ? 1 : 0;
  traits[trait::allFound] = searching_ ? 0 : 1;
  traits[trait::piecesUnseen] = squash(known_.unseenCheese(), 2);
  traits[trait::piecesWaiting] = squash(known_.cheese().size(), 2);
  traits[trait::explored] = squash(open, 0.2F * known_.briefing().width * known_.briefing().height);
  traits[trait::frontiers] = squash(nodes_[0].promisePast, 8);
  traits[trait::loopiness] = squash(chart_.loops() + 1, open / 40 + 2);
  traits[trait::deadEndRate] = squash(chart_.deadEnds() + 1, open / 30 + 2);
  traits[trait::lattice] = chart_.odds().lattice();
  traits[trait::secondNearest] = leads_.size() > 1 ? squash(leads_[1].node->steps, 6) : 1;
  if (known_.exit()) traits[trait::exitDistance] = squash(chart_[here].toExit, 30);
  if (errand_) {
    traits[trait::onErrand] = 1;
    traits[trait::errandLength] = squash(errand_->steps, 20);
    traits[trait::errandSaving] = squash(std::max(0.0F, errand_->steps - shortcuts_.from(here)), 15);
  }
  return traits;
}

Option& Outlook::offer(Point target, int steps, Reason reason, std::optional<Action> onArrival) {
  const Point here = known_.position();
  Option& option = options_.emplace_back(Option{target, reason, onArrival, game_});
  Traits& traits = option.traits;
  traits[trait::distance] = std::sqrt(static_cast<float>(steps)) / 4;
  traits[trait::nearness] = 1 - squash(steps, 3);
  traits[trait::turnsLeft] = target == here + compass[(chart_.heading() + 3) % straightDirections] ? 1 : 0;
  traits[trait::turnsRight] = target == here + compass[(chart_.heading() + 1) % straightDirections] ? 1 : 0;
  if (const Node* node = nodeAt(target)) {
    const float all = nodes_[0].promisePast;
    const float own = chart_.isFrontier(target) ? node->promisePast : 0;
    float pull = 0;  // how much nearer the walk brings the rat to all the frontiers together
    float spur = 0;  // the steps that lead to little else
    float draw = 0;  // as `pull`, for the unknown
    for (; node->steps > 0; node = &nodes_[node->parent]) {
      pull += 2 * node->promisePast - all;
      draw += 2 * node->unknownPast - nodes_[0].unknownPast;
      spur += 1 - squash(std::max(0.0F, node->promisePast - own), 0.5F);
    }
    traits[trait::towardsFrontiers] = squash(pull, 8 * (all + 1));
    traits[trait::onTheWay] = pull / ((steps + 1) * (all + 1));
    traits[trait::towardsUnknown] = squash(draw, 8);
    traits[trait::awayFromUnknown] = -draw / (steps + 1);
    traits[trait::spur] = squash(spur, 6);
  }
  if (known_.exit()) traits[trait::towardsExit] = squash(chart_[here].toExit - chart_[target].toExit, 10);
  if (errand_) traits[trait::detour] = squash(steps + shortcuts_.from(target) - shortcuts_.from(here), 8);
  return option;
}

float Outlook::savingPast(const Node& node) const {
  return errand_ ? errand_->steps - node.steps - shortcuts_.past(node.point) : -Shortcuts::farOff;
}

void Outlook::offerFrontier(const Node& node, const Prospect& prospect) {
  const Point here = known_.position();
  const Point point = node.point;
  const Chart::Note& note = chart_[point];
  const bool warm = chart_.isWarm(point);
  const Reason reason = warm                                  ? Reason::followScent
                        : !searching_ || savingPast(node) > 0 ? Reason::shortcut
                        : prospect.enclosed                   ? Reason::pocket
                        : known_.exit()                       ? Reason::seekCheese
                                                              : Reason::seekExit;
  Traits& traits = offer(point, node.steps, reason).traits;

  traits[trait::firstStep] = prospect.within[1];
  traits[trait::nearRoom] = prospect.within[3] / 4;
  traits[trait::room] = 2 * squash(prospect.room, 15);
  traits[trait::narrowness] = squash(prospect.depth, 10);
  traits[trait::enclosed] = prospect.enclosed ? 1 : 0;
  traits[trait::vista] = prospect.vista / 8;
  traits[trait::hemmedIn] = prospect.hemmedIn;
  traits[trait::territory] = 2 * squash(territories_.own(point), 40);
  traits[trait::territoryShare] = territories_.shareOf(territories_.own(point));
  traits[trait::basin] = 2 * squash(territories_.basin(point), 60);
  traits[trait::basinShare] = territories_.shareOf(territories_.basin(point));
  traits[trait::age] = squash(chart_.age(point), 60);
  if (prospect.links > 0) {
    traits[trait::links] = squash(prospect.links, 2);
    traits[trait::linkNearness] = 1 - squash(prospect.linkDepth, 5);
    if (const Node* link = nodeAt(prospect.link)) {
      traits[trait::linkSaving] = squash(link->steps - node.steps - prospect.linkDepth, 20);
    }
  }

  // Twice the offset from the middle of what is known, which is the best guess at the middle of the maze.
  const auto offCentre = [&](Point at) {
    const Point offset = at + at - known_.least() - known_.most();
    return std::sqrt(static_cast<float>(1.0 * offset.x * offset.x + 1.0 * offset.y * offset.y));
  };
  const Point onward = point - nodes_[node.parent].point;
  const Point ahead = point + Point{4 * onward.x, 4 * onward.y};
  traits[trait::outwards] = squash(offCentre(ahead) - offCentre(here), 12);
  traits[trait::nearEdge] = known_.cells().contains(ahead) ? 1 - chart_.odds().inside(ahead) : 1;

  if (known_.exit()) {
    constexpr int farAside = 12;
    traits[trait::crookedness] = squash(note.toExit - blocksBetween(point, *known_.exit()), 25);
    int aside = 0;
    for (Point at = point; aside < farAside && fetchingWays_[at] != look_; ++aside)
      at = chart_.towardsExit(at);
    traits[trait::passedLater] = 1 - aside / float{farAside};
  }
  if (errand_) {
    traits[trait::shortcutDetour] = squash(node.steps + shortcuts_.past(point) - shortcuts_.from(here), 10);
    traits[trait::shortcutSaving] = squash(savingPast(node), 15);
  }

  const float unclear = prospect.beyond(note.clear);
  traits[trait::clearSteps] = squash(std::max<int>(0, note.clear), 3);
  traits[trait::clearShare] = 1 - unclear / (prospect.room + WallOdds::slim);
  traits[trait::unclearRoom] = squash(unclear, 3);
  traits[trait::warm] = warm ? 1 : 0;

  const int reach = known_.rules().smellRange - node.steps;
  if (reach <= std::max<int>(0, note.clear)) return;
  const float share = 1 - prospect.beyond(reach) / (unclear + WallOdds::slim);
  smell_[trait::clearSteps] += squash(reach - std::max<int>(0, note.clear), 6);
  smell_[trait::clearShare] = std::max(smell_[trait::clearShare], share);
  smell_[trait::enclosed] += prospect.enclosed ? 0.5F : 0;
  smell_[trait::warm] += warm ? 0.5F : 0;
}

}  // namespace mazelab::rat
