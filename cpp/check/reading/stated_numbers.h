#pragma once

#include "check/reading/mentions.h"

namespace mazelab {

// The mentions that are the answer: one, or one for each part, in the order of the parts. None where the
// printout leaves a doubt about which is meant. With `hasParts`, two alike are taken for parts 1 and 2.
std::vector<Mention> statedNumbers(std::span<const Mention> mentions, bool hasParts);

}  // namespace mazelab
