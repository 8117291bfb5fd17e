#pragma once

#include "formats/source.h"

namespace mazelab {

int sniffRat(const Source& source);
// Reads a maze with C for cheese, or the JSON of the Hack the Lab server.
Opened readRat(const Source& source);
std::string writeRat(const Puzzle& puzzle);

}  // namespace mazelab
