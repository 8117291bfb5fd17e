#include "edge/value.h"

#include <cmath>

#include "base/error.h"

namespace mazelab {

Value::Value() = default;
Value::Value(bool flag) : content_(flag) {}
Value::Value(double number) : content_(number) {}
Value::Value(const char* text) : Value(std::string_view(text)) {}
Value::Value(std::string_view text) : Value(std::string(text)) {}
Value::Value(std::string text) : content_(std::move(text)) {}
Value::Value(List items) : content_(std::move(items)) {}
Value::Value(Record fields) : content_(std::move(fields)) {}
Value::Value(Bytes items) : content_(std::move(items)) {}
Value::Value(Integers items) : content_(std::move(items)) {}
Value::Value(Floats items) : content_(std::move(items)) {}
Value::Value(Doubles items) : content_(std::move(items)) {}
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

Value Value::record() { return Record(); }

Value Value::list() { return List(); }

Value& Value::set(std::string_view name, Value value) {
  if (as<Record>() == nullptr) content_.emplace<Record>();
  auto& fields = *std::get_if<Record>(&content_);
  for (Field& field : fields) {
    if (field.name != name) continue;
    field.value = std::move(value);
    return *this;
  }
  fields.push_back({std::string(name), std::move(value)});
  return *this;
}

Value& Value::push(Value item) {
  if (as<List>() == nullptr) content_.emplace<List>();
  std::get_if<List>(&content_)->push_back(std::move(item));
  return *this;
}

const Value& Value::operator[](std::string_view name) const {
  static const Value null;
  if (const auto* fields = as<Record>()) {
    for (const Field& field : *fields) {
      if (field.name == name) return field.value;
    }
  }
  return null;
}

std::span<const Value> Value::items() const {
  const auto* list = as<List>();
  return list != nullptr ? std::span<const Value>(*list) : std::span<const Value>();
}

std::optional<bool> Value::flag(std::string_view name) const {
  const Value& field = (*this)[name];
  if (field.isNull()) return std::nullopt;
  if (field.as<bool>() == nullptr) fail("bad-option", {name, " must be true or false"});
  return *field.as<bool>();
}

std::optional<double> Value::number(std::string_view name, double least, double most) const {
  const Value& field = (*this)[name];
  if (field.isNull()) return std::nullopt;
  const auto* number = field.as<double>();
  if (number == nullptr || !(*number >= least) || *number > most) {
    fail("bad-option", {name, " must be a number from ", least, " to ", most});
  }
  return *number;
}

std::optional<std::int64_t> Value::wholeNumber(std::string_view name, double least, double most) const {
  const auto found = number(name, least, most);
  if (!found) return std::nullopt;
  if (std::floor(*found) != *found) fail("bad-option", {name, " must be a whole number, not ", *found});
  return static_cast<std::int64_t>(*found);
}

std::optional<int> Value::integer(std::string_view name, int least, int most) const {
  return wholeNumber(name, least, most);
}

std::optional<std::string_view> Value::text(std::string_view name) const {
  const Value& field = (*this)[name];
  if (field.isNull()) return std::nullopt;
  if (field.as<std::string>() == nullptr) fail("bad-option", {name, " must be text"});
  return *field.as<std::string>();
}

std::optional<std::size_t> Value::indexIn(std::string_view name,
                                          std::span<const std::string_view> names) const {
  const Value& field = (*this)[name];
  if (field.isNull()) return std::nullopt;
  // `moves: 8` means what `moves: "8"` does.
  const std::string given =
      field.as<double>() != nullptr ? concat({*field.as<double>()}) : concat({*text(name)});
  std::string known;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (names[index] == given) return index;
    known += concat({index == 0 ? "" : ", ", names[index]});
  }
  fail("bad-option", {"unknown ", name, " ", inQuotes(given), ": choose from ", known});
}

}  // namespace mazelab
