#include "bindings/convert.h"

#include <emscripten/em_js.h>

#include <algorithm>
#include <array>
#include <new>
#include <stdexcept>

#include "base/bytes.h"
#include "base/error.h"
#include "edge/checking.h"
#include "problems/checking.h"

// Embind would look up a name, or a method's signature, for each of these: a microsecond that a query cannot
// spare.
// clang-format off
EM_JS_DEPS(convert, "$Emval");
EM_JS(int, sortOfValue, (emscripten::EM_VAL handle), {
  const value = Emval.toValue(handle);
  if (value === null || value === undefined) return 0;
  if (typeof value === "number") return 1;
  if (typeof value === "string") return 2;
  if (typeof value === "boolean") return 3;
  if (Array.isArray(value)) return 4;
  if (!ArrayBuffer.isView(value)) return 5;
  /* By tag, as instanceof fails on arrays from another frame. */
  const tag = value[Symbol.toStringTag];
  return tag === "Uint8Array" || tag === "Uint8ClampedArray" ? 6 : tag === "Uint32Array" ? 7 : 8;
});
EM_JS(double, numberInValue, (emscripten::EM_VAL handle), { return Emval.toValue(handle); });
EM_JS(std::size_t, lengthOfValue, (emscripten::EM_VAL handle), { return Emval.toValue(handle).length; });
EM_JS(emscripten::EM_VAL, keysOfValue, (emscripten::EM_VAL handle), {
  return Emval.toHandle(Object.keys(Emval.toValue(handle)));
});
EM_JS(void, copyIntoHeap, (emscripten::EM_VAL handle, int size, void* to), {
  (size === 1 ? HEAPU8 : size === 4 ? HEAPU32 : HEAPF64).set(Emval.toValue(handle), to / size);
});
EM_JS(emscripten::EM_VAL, copyOfHeap, (bool isReal, int size, const void* from, std::size_t count), {
  const heap = isReal ? (size === 4 ? HEAPF32 : HEAPF64) : size === 4 ? HEAPU32 : HEAPU8;
  return Emval.toHandle(heap.slice(from / size, from / size + count));
});
// clang-format on

namespace mazelab {
namespace {

using emscripten::val;

constexpr int deepestNesting = 64;

// What `sortOfValue` gives.
enum class Sort : std::uint8_t { nothing, number, text, flag, list, record, bytes, integers, otherNumbers };

// The same few names cross again and again, so the latest short strings are kept ready.
val stringOf(std::string_view text) {
  struct Known {
    std::array<char, 15> letters{};
    std::uint8_t size = 0;
    val string;
  };
  static std::array<Known, 512> recent;
  if (text.empty() || text.size() > recent[0].letters.size()) return val(std::string(text));
  std::uint32_t hash = 0;
  for (const char letter : text) hash = (hash + letter) * 0x9E3779B1;
  Known& known = recent[hash >> 23];
  if (text != std::string_view(known.letters.data(), known.size)) {
    known.string = val(std::string(text));
    known.size = static_cast<std::uint8_t>(text.copy(known.letters.data(), text.size()));
  }
  return known.string;
}

template <class T>
val copyOut(const std::vector<T>& items) {
  return val::take_ownership(copyOfHeap(std::is_floating_point_v<T>, sizeof(T), items.data(), items.size()));
}

template <class T>
std::vector<T> copyIn(const val& array) {
  std::vector<T> items = filled<T>(lengthOfValue(array.as_handle()), 0);
  copyIntoHeap(array.as_handle(), sizeof(T), items.data());
  return items;
}

Value fromJs(const val& value, int depth) {
  if (depth > deepestNesting) fail("too-deep", {"data is nested more than ", deepestNesting, " levels deep"});
  switch (static_cast<Sort>(sortOfValue(value.as_handle()))) {
    case Sort::nothing:
      return {};
    case Sort::number:
      return numberInValue(value.as_handle());
    case Sort::text:
      return value.as<std::string>();
    case Sort::flag:
      return value.isTrue();
    case Sort::bytes:
      return copyIn<std::uint8_t>(value);
    case Sort::integers:
      return copyIn<std::uint32_t>(value);
    case Sort::otherNumbers:
      return copyIn<double>(value);
    case Sort::list: {
      Value::List items(lengthOfValue(value.as_handle()));
      for (std::uint32_t index = 0; index < items.size(); ++index)
        items[index] = fromJs(value[index], depth + 1);
      return items;
    }
    default: {
      const val names = val::take_ownership(keysOfValue(value.as_handle()));
      Value::Record fields(lengthOfValue(names.as_handle()));
      for (std::uint32_t index = 0; index < fields.size(); ++index) {
        const val name = names[index];
        fields[index] = {name.as<std::string>(), fromJs(value[name], depth + 1)};
      }
      return fields;
    }
  }
}

val failure(std::string_view code, std::string_view message, TextPlace place = {},
            std::span<const std::string> assumed = {}, const OtherProblem* other = nullptr) {
  Value error;
  error.set("code", code).set("message", message);
  if (place.line > 0) error.set("line", place.line).set("column", place.column);
  Value assumptions;
  for (const std::string& assumption : assumed) assumptions.push(assumption);
  if (!assumed.empty()) error.set("assumed", std::move(assumptions));
  if (other != nullptr) error.set("otherProblem", toValue(*other));
  return toJs(Value().set("error", std::move(error)));
}

}  // namespace

val toJs(const Value& value) {
  if (const auto* flag = value.as<bool>()) return val(*flag);
  if (const auto* number = value.as<double>()) return val(*number);
  if (const auto* text = value.as<std::string>()) return stringOf(*text);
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
    for (const auto& [name, field] : *fields) object.set(stringOf(name), toJs(field));
    return object;
  }
  return val::null();
}

Value fromJs(const val& value) { return fromJs(value, 0); }

val answer(FunctionRef<val()> work) {
  constexpr std::string_view outOfMemory =
      "there is not enough memory for this: an open puzzle holds memory until its dispose() is called";
  try {
    val reply = val::object();
    reply.set(stringOf("value"), work());
    return reply;
  } catch (const RightForOtherProblem& error) {
    return failure(error.code, error.message, error.place, error.assumed, &error.other);
  } catch (const Error& error) {
    return failure(error.code, error.message, error.place, error.assumed);
  } catch (const std::bad_alloc&) {
    return failure("out-of-memory", outOfMemory);
  } catch (const std::length_error&) {
    return failure("out-of-memory", outOfMemory);
  }
}

}  // namespace mazelab
