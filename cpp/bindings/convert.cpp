#include "bindings/convert.h"

#include <new>
#include <stdexcept>

#include "base/error.h"

namespace mazelab {
namespace {

using emscripten::val;

constexpr int deepestNesting = 64;

template <class T>
val copyOut(const std::vector<T>& items) {
  return val(emscripten::typed_memory_view(items.size(), items.data())).call<val>("slice");
}

template <class T>
std::vector<T> copyIn(const val& array) {
  std::vector<T> items(array["length"].as<std::size_t>());
  val(emscripten::typed_memory_view(items.size(), items.data())).call<void>("set", array);
  return items;
}

Value fromTypedArray(const val& array) {
  // By tag, as `instanceof` fails on arrays from another frame.
  const auto type = array[val::global("Symbol")["toStringTag"]];
  if (type == val("Uint8Array") || type == val("Uint8ClampedArray")) return copyIn<std::uint8_t>(array);
  if (type == val("Uint32Array")) return copyIn<std::uint32_t>(array);
  return copyIn<double>(array);
}

Value fromJs(const val& value, int depth) {
  if (depth > deepestNesting) fail("too-deep", {"data is nested more than ", deepestNesting, " levels deep"});
  if (value.isNull() || value.isUndefined()) return {};
  if (value.isNumber()) return value.as<double>();
  if (value.isString()) return value.as<std::string>();
  if (value.isTrue() || value.isFalse()) return value.isTrue();
  if (value.isArray()) {
    Value list = Value::list();
    const auto length = value["length"].as<std::uint32_t>();
    for (std::uint32_t index = 0; index < length; ++index) list.push(fromJs(value[index], depth + 1));
    return list;
  }
  if (val::global("ArrayBuffer").call<bool>("isView", value)) return fromTypedArray(value);
  const val names = val::global("Object").call<val>("keys", value);
  Value::Record fields(names["length"].as<std::uint32_t>());
  for (std::uint32_t index = 0; index < fields.size(); ++index) {
    const val name = names[index];
    fields[index] = {name.as<std::string>(), fromJs(value[name], depth + 1)};
  }
  return fields;
}

val failure(std::string_view code, std::string_view message, TextPlace place = {}) {
  Value error;
  error.set("code", code).set("message", message);
  if (place.line > 0) error.set("line", place.line).set("column", place.column);
  return toJs(Value().set("error", std::move(error)));
}

}  // namespace

val toJs(const Value& value) {
  if (const auto* flag = value.as<bool>()) return val(*flag);
  if (const auto* number = value.as<double>()) return val(*number);
  if (const auto* text = value.as<std::string>()) return val(*text);
  if (const auto* bytes = value.as<Value::Bytes>()) return copyOut(*bytes);
  if (const auto* integers = value.as<Value::Integers>()) return copyOut(*integers);
  if (const auto* floats = value.as<Value::Floats>()) return copyOut(*floats);
  if (const auto* doubles = value.as<Value::Doubles>()) return copyOut(*doubles);
  if (const auto* items = value.as<Value::List>()) {
    val array = val::array();
    for (std::uint32_t index = 0; index < items->size(); ++index) array.set(index, toJs((*items)[index]));
    return array;
  }
  if (const auto* fields = value.as<Value::Record>()) {
    val object = val::object();
    for (const auto& [name, field] : *fields) object.set(val::u8string(name.c_str()), toJs(field));
    return object;
  }
  return val::null();
}

Value fromJs(const val& value) { return fromJs(value, 0); }

val answer(FunctionRef<val()> work) {
  constexpr std::string_view outOfMemory = "there is not enough memory for this";
  try {
    val reply = val::object();
    reply.set("value", work());
    return reply;
  } catch (const Error& error) {
    return failure(error.code, error.message, error.place);
  } catch (const std::bad_alloc&) {
    return failure("out-of-memory", outOfMemory);
  } catch (const std::length_error&) {
    return failure("out-of-memory", outOfMemory);
  }
}

}  // namespace mazelab
