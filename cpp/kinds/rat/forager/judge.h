#pragma once

#include "kinds/rat/forager/network.h"
#include "kinds/rat/forager/option.h"

namespace mazelab::rat {

using Merit = Network<trait::count, 39>;

// weights.inc holds whole numbers of this unit.
inline constexpr float weightUnit = 1.0F / 64;
const Merit& trainedMerit();

// Takes the option of most merit.
Judge& trainedJudge();
// Takes the nearest option, and never smells.
Judge& hastyJudge();

}  // namespace mazelab::rat
