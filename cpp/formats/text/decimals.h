#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace mazelab {

// Reads 12, 0.5, 2,5 and 1.5e+02. Nothing for a sign or any other text.
std::optional<double> decimalNumber(std::string_view text);

// A number from 0.000001 to 1,000,000, to 15 digits.
std::string writeDecimal(double number);

}  // namespace mazelab
