#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "base/function_ref.h"
#include "grid/point.h"

namespace mazelab {

// A board is a struct with `forEachField(FieldVisitor)`, which names each of its fields. That one list serves
// to hand the board out and to fill it in, so a kind need not know what plain data looks like.
using Field =
    std::variant<bool*, int*, std::string*, std::optional<std::string>*, std::optional<Point>*,
                 std::vector<Point>*, std::vector<std::string>*, std::optional<std::vector<std::string>>*,
                 std::vector<double>*, std::optional<std::vector<double>>*, std::optional<int>*,
                 std::optional<std::vector<Point>>*, std::optional<std::vector<std::uint8_t>>*>;
using FieldVisitor = FunctionRef<void(std::string_view name, Field field)>;

}  // namespace mazelab
