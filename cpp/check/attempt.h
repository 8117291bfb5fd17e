#pragma once

#include "check/reading/figure.h"
#include "check/solved.h"
#include "check/variant.h"

namespace mazelab {

// The number that a program with this mistake prints.
double figureOf(const Variant& variant, const Outcome& outcome);

// The variant's path, if it gives this number. It is searched only where the best path does not settle that.
std::optional<Outcome> outcomeGiving(Figure given, const Variant& variant, const Solved& solved);

// A small puzzle on which the mistake, in this form if it can, goes wrong.
std::optional<Counterexample> testFor(const Mistake& mistake, int form, const Question& original);

}  // namespace mazelab
