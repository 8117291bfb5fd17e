#include "kinds/hill/hill_text.h"

#include "formats/text/heights.h"
#include "formats/text/legend.h"
#include "kinds/hill/hill.h"

namespace mazelab {

bool isHill(Source& source) { return looksLikeHeights(source); }

std::unique_ptr<Puzzle> readHill(Source& source) {
  return std::make_unique<HillPuzzle>(Hill{readHeights(source)});
}

std::string writeHill(const Puzzle& puzzle) {
  return writeCharacterGrid(static_cast<const HillPuzzle&>(puzzle).grid(), heightLetters);
}

}  // namespace mazelab
