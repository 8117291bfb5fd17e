#pragma once

#include "edge/value.h"
#include "mazelab/request.h"

namespace mazelab {

Value toValue(Point point);
// Reads `[x, y]`. `role` names the point in the error.
Point toPoint(const Value& pair, std::string_view role);
// Reads `[x, y]` or a text.
PlaceName toPlaceName(const Value& name, std::string_view role);

}  // namespace mazelab
