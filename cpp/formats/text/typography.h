#pragma once

#include <string>
#include <string_view>

namespace mazelab {

// False where `plainTypography` would change nothing.
bool mayHaveTypography(std::string_view text);

// Undoes what word processors, web pages and terminals do to text: special spaces, curly quotes, dashes,
// invisible marks and colour codes. Box-drawing characters become +, - and |.
std::string plainTypography(std::string_view text);

}  // namespace mazelab
