#include "kinds/tiles/position_text.h"

#include "formats/text/text.h"
#include "kinds/tiles/tiles.h"

namespace mazelab {

std::optional<PrintedPosition> positionAtStartOf(std::string_view text, const Tray& tray) {
  constexpr std::size_t longestPrint = 400;
  constexpr int mostOneDigitCells = 10;
  constexpr std::string_view blanks = "_*x.";
  text = text.substr(0, longestPrint);
  if (text.empty() || !(isDigit(text[0]) || isAnyOf(text[0], "[(_*"))) return {};
  std::vector<int> tiles;
  int openBrackets = 0;
  std::size_t at = 0;
  for (; at < text.size() && (std::ssize(tiles) < tray.cells() || openBrackets > 0); ++at) {
    const char byte = text[at];
    const bool isRowWhole = tiles.size() % tray.width == 0;
    if (isDigit(byte) || isAnyOf(byte, blanks)) {
      tiles.push_back(isDigit(byte) ? byte - '0' : 0);
      if (tray.cells() > mostOneDigitCells && at + 1 < text.size() && isDigit(text[at + 1]))
        tiles.back() = 10 * tiles.back() + text[++at] - '0';
    } else if (isAnyOf(byte, "[(])")) {
      openBrackets += isAnyOf(byte, "[(") ? 1 : -1;
      if (!isRowWhole || openBrackets < 0) return {};
    } else if (!isAnyOf(byte, " \t,|'\"") && !(isRowWhole && isAnyOf(byte, "/;\r\n"))) {
      return {};
    }
  }
  const bool runsOn = at < text.size() && isDigit(text[at]) && isDigit(text[at - 1]);
  if (runsOn || openBrackets > 0 || std::ssize(tiles) != tray.cells() ||
      firstStrayTile(tiles) != tiles.size())
    return {};
  return PrintedPosition{positionOf(tiles), at};
}

}  // namespace mazelab
