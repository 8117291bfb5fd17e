#include "kinds/tiles/tile_blocks.h"

#include <utility>

#include "formats/code/code_tokens.h"

namespace mazelab {
namespace {

bool isBlankSign(std::string_view text) {
  return trimmed(text).empty() || isListed(text, "_,__,*,x,-,.,none,null,blank,□");
}

class BlockReader {
 public:
  std::vector<TileBlock> read(const SourceText& source) {
    for (const Line& line : source.lines) {
      if (line.text.empty() && depth_ == 0) endBlock();
      std::string_view rest = line.text;
      for (CodeToken token{}; (token = takeToken(rest, source)).form != CodeToken::end;) {
        if (isListed(token.text, "output,explanation,moves") && !blocks_.empty()) return finish();
        add(token);
      }
      if (depth_ == 0) endRow();
    }
    return finish();
  }

 private:
  void add(const CodeToken& token) {
    if (token.form == CodeToken::opener) {
      ++depth_;
    } else if (token.form == CodeToken::closer || token.form == CodeToken::semicolon) {
      endRow();
      if (token.form == CodeToken::closer && depth_ > 0 && --depth_ == 0 && block_.rowLengths.size() > 1)
        endBlock();
    } else if (token.form != CodeToken::naming) {
      addText(token.text);
    }
  }

  void addText(std::string_view text) {
    const bool isRule = text.size() > 1 && trimmed(text, "+-=").empty();
    if (isRule || text == "|") return;
    if (isBlankSign(text)) return addTile(0, text.data());
    if (text.find_first_not_of("0123456789 ,/|_*") != text.npos) {
      endBlock();
      return block_.words.push_back(text);
    }
    while (!text.empty()) {
      const std::string_view digits = takeUntil(text, " ,/|");
      addDigits(digits);
      if (text.data() != digits.data() + digits.size() && text.data()[-1] == '/') endRow();
    }
  }

  // No tile has three digits, so those are tiles that run together.
  void addDigits(std::string_view digits) {
    if (digits.size() > 2) {
      for (const char& digit : digits) addTile(isDigit(digit) ? digit - '0' : 0, &digit);
    } else if (!digits.empty()) {
      addTile(wholeNumber(digits).value_or(0), digits.data());
    }
  }

  void addTile(int tile, const char* place) {
    block_.tiles.push_back(tile);
    block_.places.push_back(place);
    ++inRow_;
  }

  void endRow() {
    constexpr std::size_t shortestFlatList = 6;
    if (inRow_ == 0) return;
    block_.rowLengths.push_back(std::exchange(inRow_, 0));
    const bool isFlat = block_.rowLengths.size() == 1 && block_.tiles.size() >= shortestFlatList;
    if (isFlat) endBlock();
  }

  void endBlock() {
    if (inRow_ > 0) block_.rowLengths.push_back(std::exchange(inRow_, 0));
    if (block_.tiles.empty()) return;
    if (block_.tiles.size() > 1) blocks_.push_back(std::move(block_));
    block_ = {};
  }

  std::vector<TileBlock> finish() {
    endBlock();
    return std::move(blocks_);
  }

  std::vector<TileBlock> blocks_;
  TileBlock block_;
  std::size_t inRow_ = 0;
  int depth_ = 0;
};

}  // namespace

bool TileBlock::isNamed(std::string_view names) const {
  return std::ranges::any_of(words,
                             [&](std::string_view word) { return isListed(takeUntil(word, "_"), names); });
}

std::vector<TileBlock> tileBlocksIn(const SourceText& source) { return BlockReader().read(source); }

}  // namespace mazelab
