#include "edge/problems.h"

namespace mazelab {
namespace {

// A problem's rules name no places.
template <class T>
void addRule(Value& rules, const char* name, const std::optional<T>& rule) {
  if constexpr (std::is_enum_v<T>) {
    if (rule) rules.set(name, namesOf(*rule)[static_cast<std::size_t>(*rule)]);
  } else if constexpr (std::is_arithmetic_v<T>) {
    if (rule) rules.set(name, *rule);
  }
}

Value toValue(const Problem::Part& part) {
  Value rules = Value::record();
#define OPTION(name, ...) addRule(rules, #name, part.rules.name);
#include "mazelab/rules.def"
  return Value().set("asks", part.asks).set("rules", std::move(rules));
}

}  // namespace

Value toValue(const Problem& problem) {
  Value parts = Value::list();
  for (const Problem::Part& part : problem.parts) parts.push(toValue(part));
  Value record;
  record.set("id", problem.id).set("title", problem.title).set("kind", problem.kind->name);
  record.set("statement", problem.statement).set("parts", std::move(parts));
  record.set("noWay", problem.noWay
                          ? std::visit([](const auto& figure) { return Value(figure); }, *problem.noWay)
                          : Value());
  return record;
}

}  // namespace mazelab
