#pragma once

#include "check/answer_text.h"
#include "check/question.h"

namespace mazelab {

// Solves the question again under each misreading, and adds to `causes` those that give exactly this figure.
// `bothParts` says that the figure is held against each part in turn, so that the other part's answer is no
// mistake.
void addCauses(const Question& question, const Outcome& best, Figure given, bool bothParts,
               std::vector<Cause>& causes);

}  // namespace mazelab
