#pragma once

#include "edge/places.h"
#include "model/catalogue.h"

// Options between plain data and their structs. All of this follows from the rows of the .def files.
namespace mazelab {

// These refuse a field of the wrong type or range, and pass over those that they do not know.
Request toRequest(const Value& options);
ReadOptions toReadOptions(const Value& options);
GenerateOptions toGenerateOptions(const Value& options);

Value toValue(const ReadOptions& options);

// A list of `{name, group, type, words}`, with `choices`, or `least` and `most`.
Value describeOptions();

}  // namespace mazelab
