#include "edge/rat.h"

#include <algorithm>

#include "edge/places.h"

namespace mazelab::rat {
namespace {

constexpr std::array<std::string_view, 5> cellNames = {"wall", "open", "start", "exit", "cheese"};
constexpr std::array<std::string_view, 4> sideNames = {"north", "east", "south", "west"};
constexpr std::array<std::string_view, Ledger::itemCount> itemNames = {"exit", "delivered", "eaten", "moves",
                                                                       "other"};
constexpr std::array<std::string_view, 2> limitNames = {"contest", "none"};

constexpr int mostPoints = 1'000'000;
constexpr std::pair<std::string_view, Points Rules::*> pointRules[] = {
    {"actionCost", &Rules::actionCost}, {"moveCost", &Rules::moveCost},     {"eatPoints", &Rules::eatPoints},
    {"dropPoints", &Rules::dropPoints}, {"exitPoints", &Rules::exitPoints},
};

std::span<const Value::Field> fieldsOf(const Value& options, std::string_view name) {
  if (options[name].isNull()) return {};
  const auto* fields = options[name].as<Value::Record>();
  if (fields == nullptr) fail("bad-option", {name, " must be an object"});
  return *fields;
}

Value toValue(const Rules& rules) {
  Value value;
  for (const auto& [name, member] : pointRules) value.set(name, rules.*member);
  value.set("smellRange", rules.smellRange)
      .set("limit", !rules.limit             ? limitNames[0]
                    : rules.limit == noLimit ? limitNames[1]
                                             : Value(*rules.limit));
  return value;
}

Cell cellIn(const Value& observation, std::string_view name) {
  const auto cell = observation.choice<Cell>(name, cellNames);
  if (!cell) fail("bad-observation", {"an observation needs the cell \"", name, "\""});
  return *cell;
}

}  // namespace

Rules rulesIn(const Value& options) {
  Rules rules;
  const Value defaults = toValue(rules);
  for (const auto& field : fieldsOf(options, "rules")) {
    if (defaults[field.name].isNull()) fail("bad-option", {"there is no rule named ", inQuotes(field.name)});
  }
  const Value& given = options["rules"];
  for (const auto& [name, member] : pointRules) {
    if (const auto points = given.integer(name, 0, mostPoints)) rules.*member = *points;
  }
  rules.smellRange = given.integer("smellRange", 0, 1000).value_or(rules.smellRange);
  if (given["limit"].as<std::string>() == nullptr) {
    rules.limit = given.integer("limit", 1, noLimit);
  } else if (given.indexIn("limit", limitNames) == 1) {
    rules.limit = noLimit;
  }
  return rules;
}

BotChoice botIn(const Value& options) {
  const BotKind& kind = botNamed(options.text("bot").value_or(botKinds()[0].name));
  Switches switches = kind.defaults;
  for (const auto& field : fieldsOf(options, "switches")) {
    Switches named = 0;
    std::string offered;
    for (Switches bit = 1; const SwitchName& candidate : switchNames()) {
      if ((kind.offered & bit) != 0) {
        offered += concat({offered.empty() ? "" : ", ", candidate.name});
        if (candidate.name == field.name) named = bit;
      }
      bit <<= 1;
    }
    if (named == 0)
      fail("bad-option", {kind.name, " has no switch ", inQuotes(field.name), ": choose from ", offered});
    if (const auto on = options["switches"].flag(field.name))
      switches = *on ? switches | named : switches & ~named;
  }
  return {kind, switches};
}

Briefing toBriefing(const Value& briefing) {
  const auto count = [&](std::string_view name, int least) {
    const auto given = briefing.integer(name, least, maxStates);
    if (!given) fail("bad-option", {"a bot must be told the maze's ", name});
    return *given;
  };
  return {count("width", 1), count("height", 1), count("cheese", 0), rulesIn(briefing)};
}

Observation toObservation(const Value& observation) {
  Observation seen{cellIn(observation, "here"),
                   {},
                   observation.flag("success").value_or(true),
                   observation.integer("smelled", 0, maxStates)};
  for (Direction side = 0; side < straightDirections; ++side)
    seen.around[side] = cellIn(observation, sideNames[side]);
  return seen;
}

Value toValue(const Briefing& briefing) {
  return Value()
      .set("width", briefing.width)
      .set("height", briefing.height)
      .set("cheese", briefing.cheese)
      .set("rules", toValue(briefing.rules));
}

Value toValue(const Observation& observation) {
  Value value;
  value.set("here", cellNames[static_cast<int>(observation.here)]);
  for (Direction side = 0; side < straightDirections; ++side) {
    value.set(sideNames[side], cellNames[static_cast<int>(observation.around[side])]);
  }
  value.set("success", observation.success).set("smelled", observation.smelled);
  return value;
}

Value toValue(GameRecord record) {
  Value reasons = Value::list();
  for (const auto& [name, text] : reasonNames) reasons.push(Value().set("name", name).set("text", text));
  Value plans;
  plans.set("times", std::move(record.plans.times))
      .set("targets", std::move(record.plans.targets))
      .set("reasons", std::move(record.plans.reasons))
      .set("offsets", std::move(record.plans.offsets))
      .set("walks", std::move(record.plans.walks));
  Value value;
  value.set("positions", std::move(record.positions))
      .set("carrying", std::move(record.carrying))
      .set("successes", std::move(record.successes))
      .set("smells", std::move(record.smells))
      .set("scores", std::move(record.scores))
      .set("counts", std::move(record.counts))
      .set("seenAt", std::move(record.seenAt))
      .set("takenAt", std::move(record.takenAt))
      .set("plans", std::move(plans))
      .set("reasons", std::move(reasons));
  return value;
}

Value stateOf(const Game& game) {
  const Ledger& ledger = game.ledger();
  Value items;
  for (int item = 0; item < Ledger::itemCount; ++item) {
    items.set(itemNames[item], Value()
                                   .set("count", ledger.counts[item])
                                   .set("price", ledger.prices[item])
                                   .set("points", ledger.points(item)));
  }
  Value state;
  state.set("score", game.score())
      .set("moves", ledger.counts[Ledger::moves])
      .set("ledger", std::move(items))
      .set("position", toValue(game.position()))
      .set("carrying", game.carrying())
      .set("exited", game.exited())
      .set("over", game.over())
      .set("limit", game.limit() == noLimit ? Value() : game.limit())
      .set("actionsLeft", game.limit() == noLimit ? Value() : game.actionsLeft());
  return state;
}

Value runOf(const Game& game) { return stateOf(game).set("actions", lettersOf(game.actions())); }

Value runOf(const BestRun& best, const Game& replayed) {
  return runOf(replayed).set("exact", best.exact()).set("upperBound", best.upperBound);
}

Value catalogue() {
  Value bots = Value::list();
  for (const BotKind& kind : botKinds()) {
    Value switches = Value::list();
    for (Switches bit = 1; const auto& [name, summary] : switchNames()) {
      if ((kind.offered & bit) != 0) {
        switches.push(
            Value().set("name", name).set("summary", summary).set("on", (kind.defaults & bit) != 0));
      }
      bit <<= 1;
    }
    bots.push(
        Value().set("name", kind.name).set("summary", kind.summary).set("switches", std::move(switches)));
  }
  return Value().set("bots", std::move(bots)).set("rules", toValue(Rules()));
}

}  // namespace mazelab::rat
