#pragma once

#include "base/error.h"

namespace mazelab {

[[noreturn]] inline void leftOut() { fail("not-applicable", {"this needs the whole engine"}); }

}  // namespace mazelab
