#pragma once

#include "check/reading/chosen_paths.h"

namespace mazelab {

// The verdict on a number or a path under one question, before any cause is looked for.
CheckResult judgeFigure(const Solved& solved, Figure given);
CheckResult judgePath(const Solved& solved, const PathReading& reading);

}  // namespace mazelab
