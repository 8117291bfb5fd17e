#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace mazelab {

// Plain data as JavaScript has it. Options, boards and results cross the boundary in this form, and go no
// further.
class Value {
 public:
  struct Field;
  using List = std::vector<Value>;
  using Record = std::vector<Field>;
  using Bytes = std::vector<std::uint8_t>;
  using Integers = std::vector<std::uint32_t>;
  using Floats = std::vector<float>;
  using Doubles = std::vector<double>;
  using Content =
      std::variant<std::monostate, bool, double, std::string, List, Record, Bytes, Integers, Floats, Doubles>;

  Value();
  Value(bool flag);
  Value(double number);
  Value(std::integral auto number) : Value(static_cast<double>(number)) {}
  Value(const char* text);
  Value(std::string_view text);
  Value(std::string text);
  Value(List items);
  Value(Record fields);
  Value(Bytes items);
  Value(Integers items);
  Value(Floats items);
  Value(Doubles items);
  template <class T>
  Value(const std::optional<T>& maybe) : Value(maybe ? Value(*maybe) : Value()) {}

  // Out of line: inlined at each use they would be most of the module.
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  static Value record();
  static Value list();
  Value& set(std::string_view name, Value value);
  // The same, with the temporary Value and its clean-up compiled once for each type and not at each call.
  template <class T>
    requires std::is_trivially_copyable_v<T>
  [[gnu::noinline]] Value& set(const char* name, T plain) {
    return set(std::string_view(name), Value(plain));
  }
  template <class T>
    requires(!std::is_trivially_copyable_v<std::remove_cvref_t<T>>)
  [[gnu::noinline]] Value& set(const char* name, T&& owner) {
    return set(std::string_view(name), Value(std::forward<T>(owner)));
  }
  Value& push(Value item);

  const Content& content() const { return content_; }
  bool isNull() const { return content_.index() == 0; }
  template <class T>
  const T* as() const {
    return std::get_if<T>(&content_);
  }
  // Null where this is no record or lacks the field; empty where this is no list.
  const Value& operator[](std::string_view name) const;
  std::span<const Value> items() const;

  // Checked readers of one field: nothing where it is absent, a `bad-option` error where it is wrong.
  std::optional<bool> flag(std::string_view name) const;
  std::optional<double> number(std::string_view name, double least, double most) const;
  std::optional<std::int64_t> wholeNumber(std::string_view name, double least, double most) const;
  std::optional<int> integer(std::string_view name, int least, int most) const;
  std::optional<std::string_view> text(std::string_view name) const;
  std::optional<std::size_t> indexIn(std::string_view name, std::span<const std::string_view> names) const;
  template <class Enum>
  std::optional<Enum> choice(std::string_view name, std::span<const std::string_view> names) const {
    const auto index = indexIn(name, names);
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
  }

 private:
  Content content_;
};

struct Value::Field {
  std::string name;
  Value value;
};

}  // namespace mazelab
