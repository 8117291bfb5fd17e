#pragma once

#include "check/log/program_log.h"
#include "model/solver.h"

namespace mazelab {

// Finds the first wrong step of a program whose answer is wrong. A right answer gets no fault, and neither
// does a log in which no search is recognised.
LogVerdict refereeProgram(Solver& solver, const Request& request, const ProgramLog& log,
                          const Report& report);

// The same for what any program printed: places in the order of their visits, with or without their costs, or
// a table of distances. Refuses a text that is none of these.
LogVerdict refereePastedLog(Solver& solver, const Request& request, std::string_view text);

}  // namespace mazelab
