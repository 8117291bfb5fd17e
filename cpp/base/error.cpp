#include "base/error.h"

namespace mazelab {

void fail(std::string_view code, std::initializer_list<Fragment> message, TextPlace place) {
  Error error;
  error.code = code;
  error.message = concat(message);
  error.place = place;
  throw Error(std::move(error));
}

}  // namespace mazelab
