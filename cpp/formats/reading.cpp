#include "formats/reading.h"

namespace mazelab {
namespace {

void add(Reading& reading, std::string_view label, std::string_view option, Value value) {
  Reading::Alternative& added = reading.alternatives.emplace_back();
  added.label = label;
  added.options.set(option, std::move(value));
}

}  // namespace

void Reading::assume(std::initializer_list<Fragment> assumption) { assumed.push_back(concat(assumption)); }

void Reading::offer(std::initializer_list<Fragment> label, std::string_view option, const Fragment& value) {
  add(*this, concat(label), option, concat({value}));
}

void Reading::offerFlag(std::string_view label, std::string_view option, bool value) {
  add(*this, label, option, value);
}

void Reading::offerNumber(std::string_view label, std::string_view option, int value) {
  add(*this, label, option, value);
}

Value toValue(const Reading& reading) {
  Value assumed = Value::list();
  for (const std::string& assumption : reading.assumed) assumed.push(assumption);
  Value alternatives = Value::list();
  for (const auto& [label, options] : reading.alternatives) {
    alternatives.push(Value().set("label", label).set("options", options));
  }
  Value value;
  value.set("format", reading.format)
      .set("assumed", std::move(assumed))
      .set("alternatives", std::move(alternatives));
  return value;
}

}  // namespace mazelab
