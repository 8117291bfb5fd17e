#pragma once

#include "formats/source_text.h"

// Moving AI's .scen files: queries on a map, each with the length of its best path.
namespace mazelab {

struct Scenario {
  int line = 0;
  int bucket = 0;
  std::string map;
  Point mapSize;
  Point from;
  Point to;
  double length = 0;
};

bool isScenarioList(const SourceText& source);
// They are no puzzle without their map.
[[noreturn]] void refuseScenarioList(const SourceText& source);

std::vector<Scenario> readScenarios(std::string_view text);

}  // namespace mazelab
