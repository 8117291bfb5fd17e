#include <algorithm>

#include "check/reading/listings.h"
#include "check/reading/tables.h"
#include "formats/text/text.h"

namespace mazelab {
namespace {

using Tokens = std::span<const Printed* const>;

// A row with more tokens than this is no name with a few fields.
constexpr std::size_t mostFields = 12;

bool mayBeName(const Printed& token) { return token.isWord() || token.isNumber(); }

class NameReader {
 public:
  NameReader(FunctionRef<bool(std::string_view)> isName, FunctionRef<void(const NameListing&)> visit)
      : isName_(isName), visit_(visit) {}

  // All the words of a series, and each run of them that has one kind of gap, such as an arrow.
  void readSeries(const Printed& holder, Pieces series) const {
    std::erase_if(series, [](const Printed* piece) { return !mayBeName(*piece); });
    const Tokens words = series;
    if (words.empty()) return;
    offerRun(holder, words, std::ranges::none_of(words, &Printed::isLabel));
    for (std::size_t first = 0, last = 1; last < words.size(); ++last) {
      const auto gapAfter = [&](std::size_t index) { return gapBetween(*words[index], *words[index + 1]); };
      if (words[first]->isLabel) {
        ++first;
        continue;
      }
      if (last + 1 < words.size() && !words[last]->isLabel && gapAfter(last) == gapAfter(first)) continue;
      const bool followsLabel = first > 0 && words[first - 1]->isLabel && last + 1 == words.size();
      if (last + 1 - first < words.size())
        offerRun(holder, words.subspan(first, last + 1 - first),
                 followsLabel || gapAfter(first) == Gap::arrow);
      first = last;
    }
  }

  // Each column, and the rows of a code that is printed a digit at a time.
  void readTable(const Table& table) const {
    if (table.height() < 2 || table.width > mostFields) return;
    NameListing joined{{table.text, table.holder}, std::vector<std::string>(table.height())};
    for (std::size_t column = 0; column < table.width; ++column) {
      NameListing listing{{table.text, table.holder}};
      for (std::size_t row = 0; row < table.height(); ++row) {
        listing.names.emplace_back(table.at(row, column).text);
        joined.names[row] += listing.names.back();
      }
      offer(listing);
    }
    if (table.width > 1) offer(joined);
  }

 private:
  // Words that are not plainly a list may have prose at either end.
  void offerRun(const Printed& holder, Tokens words, bool isList) const {
    const auto offerWords = [&](Trust trust) {
      NameListing listing{{spanning(words[0]->text, words.back()->text), &holder, trust}};
      for (const Printed* word : words) listing.names.emplace_back(word->text);
      offer(listing);
    };
    if (isList) offerWords(Trust::always);
    if (isList && holder.type == Printed::Type::brackets) return;
    while (!words.empty() && !isName_(words[0]->text)) words = words.subspan(1);
    while (!words.empty() && !isName_(words.back()->text)) words = words.first(words.size() - 1);
    if (words.empty()) return;
    const bool areNames =
        std::ranges::all_of(words, [&](const Printed* word) { return isName_(word->text); });
    offerWords(areNames ? Trust::ifItJoinsTheEnds : Trust::ifLegal);
  }

  void offer(NameListing& listing) const {
    const auto known = static_cast<std::size_t>(std::ranges::count_if(listing.names, isName_));
    if (known == 0) return;
    if (2 * known < listing.names.size()) listing.trust = Trust::ifLegal;
    listing.isSlight = listing.names.size() < 3;
    listing.likeness = 2 * (known - 1);
    visit_(listing);
  }

  FunctionRef<bool(std::string_view)> isName_;
  FunctionRef<void(const NameListing&)> visit_;
};

}  // namespace

void forEachNameListing(const Printed& printout, FunctionRef<bool(std::string_view)> isName,
                        FunctionRef<void(const NameListing&)> visit) {
  const NameReader reader(isName, visit);
  forEachSeries(printout,
                [&](const Printed& holder, const Pieces& series) { reader.readSeries(holder, series); });
  forEachTable(printout, mayBeName, [&](const Table& table) { reader.readTable(table); });
}

}  // namespace mazelab
