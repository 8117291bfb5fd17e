#include "edge/boards.h"

namespace mazelab {
namespace {

using Layer = std::vector<std::uint8_t>;

template <class T>
const T& contentOf(const Value& value, std::string_view name, std::string_view sort) {
  if (value.as<T>() == nullptr) fail("bad-board", {"a board's ", name, " must be ", sort});
  return *value.as<T>();
}

void read(const Value& value, std::string_view name, bool& flag) {
  flag = contentOf<bool>(value, name, "true or false");
}
void read(const Value& value, std::string_view name, double& number) {
  number = contentOf<double>(value, name, "given in numbers");
}
void read(const Value& value, std::string_view name, int& whole) {
  whole = *Value().set(name, value).integer(name, 0, 1 << 30);
}
void read(const Value& value, std::string_view name, std::string& text) {
  text = contentOf<std::string>(value, name, "given as text");
}
void read(const Value& value, std::string_view name, Point& point) {
  point = toPoint(value, name == "goals" ? "goal" : name);
}
void read(const Value& value, std::string_view name, Layer& layer) {
  layer = contentOf<Layer>(value, name, "a Uint8Array");
}

template <class T>
void read(const Value& value, std::string_view name, std::vector<T>& items) {
  for (const Value& item : contentOf<Value::List>(value, name, "an array"))
    read(item, name, items.emplace_back());
}

template <class T>
void read(const Value& value, std::string_view name, std::optional<T>& maybe) {
  read(value, name, maybe.emplace());
}

Value written(Point point) { return toValue(point); }
Value written(Layer& layer) { return std::move(layer); }
Value written(bool flag) { return flag; }
Value written(int whole) { return whole; }
Value written(double number) { return number; }
Value written(std::string& text) { return std::move(text); }

template <class T>
Value written(std::vector<T>& items) {
  Value list = Value::list();
  for (T& item : items) list.push(written(item));
  return list;
}

template <class T>
Value written(std::optional<T>& maybe) {
  return maybe ? written(*maybe) : Value();
}

}  // namespace

Value boardOf(const Puzzle& puzzle) {
  Value board = Value().set("kind", puzzle.kind().name);
  puzzle.describe([&](std::string_view name, Field field) {
    Value value = std::visit([](auto* own) { return written(*own); }, field);
    // A missing mark is null, and any other missing field is left out.
    if (!value.isNull() || std::holds_alternative<std::optional<Point>*>(field))
      board.set(name, std::move(value));
  });
  return board;
}

void fillField(const Value& board, std::string_view name, Field field) {
  if (!board[name].isNull()) std::visit([&](auto* own) { read(board[name], name, *own); }, field);
}

std::unique_ptr<Puzzle> buildPuzzle(const Value& board, const Catalogue& kinds) {
  const auto kind = board.text("kind");
  if (!kind) fail("bad-board", {"expected a puzzle's text, or a board that names its kind"});
  return kinds.named(*kind).build([&](std::string_view name, Field field) { fillField(board, name, field); });
}

}  // namespace mazelab
