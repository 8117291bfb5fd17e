#pragma once

#include <optional>
#include <string>
#include <string_view>

// Numbers in a graph's text. They are kept to six decimals, so that sums of them are exact.
namespace mazelab {

// Reads 12, -0.5, 1e3 and the decimal comma of 99,5. Nothing for other text, and for the ambiguous 1,000.
std::optional<double> decimalIn(std::string_view text);
double roundedToDecimals(double number);
std::string spellDecimal(double number);

}  // namespace mazelab
