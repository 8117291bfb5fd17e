#pragma once

#include "check/log/program_log.h"
#include "edge/value.h"

namespace mazelab {

// Refuses a log whose entries and lines do not hang together, as a program can write its own.
ProgramLog toProgramLog(const Value& log);
Report toReport(const Value& report);

Value toValue(LogVerdict verdict);

}  // namespace mazelab
