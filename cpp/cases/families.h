#pragma once

#include "cases/family.h"
#include "cases/rockfall.h"

namespace mazelab::cases {

// The family of a problem or a kind. Refuses one that has none.
Family familyOf(std::string_view id);

Family familyOf(Rockfall rockfall);

}  // namespace mazelab::cases
