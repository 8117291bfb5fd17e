#include "edge/options.h"

namespace mazelab {
namespace {

struct Declared {
  std::string_view name;
  double least = 0;
  double most = 0;
};

template <class T>
concept Choice = requires(T choice) { namesOf(choice); };

void read(const Value& options, const Declared& option, std::optional<bool>& flag) {
  flag = options.flag(option.name);
}

void read(const Value& options, const Declared& option, std::optional<double>& number) {
  number = options.number(option.name, option.least, option.most);
}

template <std::signed_integral Whole>
void read(const Value& options, const Declared& option, std::optional<Whole>& whole) {
  whole = options.wholeNumber(option.name, option.least, option.most);
}

// `wall: 0` means what `wall: "0"` does.
void read(const Value& options, const Declared& option, std::optional<std::string>& text) {
  if (const double* number = options[option.name].as<double>()) {
    text = concat({*number});
  } else {
    text = options.text(option.name);
  }
}

void read(const Value& options, const Declared& option, std::optional<PlaceName>& place) {
  const Value& name = options[option.name];
  if (!name.isNull()) place = toPlaceName(name, option.name == "from" ? "start" : "goal");
}

void read(const Value& options, const Declared& option, std::optional<Points>& points) {
  const Value& list = options[option.name];
  if (list.isNull()) return;
  if (list.as<Value::List>() == nullptr) fail("bad-option", {option.name, " must be a list of places"});
  points.emplace();
  for (const Value& item : list.items()) points->push_back(toPoint(item, "stop"));
}

template <Choice T>
void read(const Value& options, const Declared& option, std::optional<T>& choice) {
  static constexpr auto names = namesOf(T{});
  choice = options.choice<T>(option.name, names);
}

template <class T>
Value written(const T& value) {
  if constexpr (Choice<T>) {
    return namesOf(value)[static_cast<std::size_t>(value)];
  } else {
    return value;
  }
}

template <class T>
Value described(std::string_view group, std::string_view words, const Declared& option) {
  Value row;
  row.set("name", option.name).set("group", group).set("words", words);
  if constexpr (Choice<T>) {
    Value choices = Value::list();
    for (const std::string_view name : namesOf(T{})) choices.push(name);
    row.set("type", "choice").set("choices", std::move(choices));
  } else if constexpr (std::is_same_v<T, bool>) {
    row.set("type", "flag");
  } else if constexpr (std::is_arithmetic_v<T>) {
    row.set("type", std::is_integral_v<T> ? "integer" : "number")
        .set("least", option.least)
        .set("most", option.most);
  } else {
    row.set("type", std::is_same_v<T, PlaceName> ? "place" : std::is_same_v<T, Points> ? "places" : "text");
  }
  return row;
}

// On a lock or a ladder an end is a name, of which the readers need not know.
std::optional<Point> pointIn(const Value& end, std::string_view role) {
  return end.as<Value::List>() != nullptr ? std::optional(toPoint(end, role)) : std::nullopt;
}

}  // namespace

#define READ(name, Type, words, ...) read(options, {#name, __VA_ARGS__}, typed.name);

Request toRequest(const Value& options) {
  Request typed;
  if (options.as<Value::Record>() == nullptr || options.as<Value::Record>()->empty()) return typed;
#define OPTION READ
#include "mazelab/rules.def"
#define OPTION READ
#include "mazelab/method.def"
  return typed;
}

ReadOptions toReadOptions(const Value& options) {
  ReadOptions typed{.from = pointIn(options["from"], "start"),
                    .to = pointIn(options["to"], "goal"),
                    .namesStart = !options["from"].isNull(),
                    .namesGoal = !options["to"].isNull()};
#define OPTION READ
#include "formats/read_options.def"
  return typed;
}

GenerateOptions toGenerateOptions(const Value& options) {
  const auto generator = options.text("generator");
  const auto width = options.integer("width", 1, Catalogue::longestSide);
  const auto height = options.integer("height", 1, Catalogue::longestSide);
  if (!generator || !width || !height) fail("bad-option", {"generator, width and height must all be given"});
  return {std::string(*generator), *width, *height,
          static_cast<std::uint32_t>(options.wholeNumber("seed", 0, 0xFFFFFFFF).value_or(1)),
          options.number("braid", 0, 1).value_or(0)};
}

Value toValue(const ReadOptions& options) {
  Value record = Value::record();
#define OPTION(name, ...) \
  if (options.name) record.set(#name, written(*options.name));
#include "formats/read_options.def"
  return record;
}

Value describeOptions() {
  Value rows = Value::list();
#define DESCRIBE(group, name, Type, words, ...) \
  rows.push(described<Type>(group, words, {#name, __VA_ARGS__}));
#define OPTION(...) DESCRIBE("rule", __VA_ARGS__)
#include "mazelab/rules.def"
#define OPTION(...) DESCRIBE("method", __VA_ARGS__)
#include "mazelab/method.def"
#define OPTION(...) DESCRIBE("reading", __VA_ARGS__)
#include "formats/read_options.def"
  return rows;
}

}  // namespace mazelab
