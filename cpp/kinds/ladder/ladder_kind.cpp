#include "formats/code/arguments.h"
#include "formats/text/text.h"
#include "kinds/ladder/ladder.h"

namespace mazelab {
namespace {

// Two bare words could also be the row of a grid, but that has single letters, signs or blocks in it.
bool looksLikeWords(const Line& line) {
  Letters letters;
  appendLetters(line.text, letters);
  int count = 0;
  for (const Letter letter : letters) {
    if (letter == '#' || letter == '.' || letter == '*' || (letter >= 0x2500 && letter < 0x2C00))
      return false;
    if (letter >= 'a') ++count;
  }
  return count >= 4;
}

bool beginsLeetCodeExample(const Line& line) {
  return lowered(trimmed(line.text, " \t*>")).starts_with("input:");
}

Confidence sniffLadder(Source& source) {
  if (Arguments::mentions(source, " beginword endword wordlist ladderlength findladders "))
    return Confidence::keyword;
  const std::string shape = Arguments::shapeOf(source);
  if (shape == "\"\"[" || shape == "aa[") return Confidence::shape;
  // On two lines, bare words are a hill.
  const bool twoWords = shape == "\"\"" || (shape == "aa" && source.lines.size() == 1);
  return twoWords && std::ranges::any_of(source.lines, looksLikeWords) ? Confidence::shape : Confidence::none;
}

std::unique_ptr<Puzzle> readLadder(Source& source) {
  Arguments arguments(source);
  const TextAt* start = arguments.takeText(" beginword start * ");
  const TextAt* target = arguments.takeText(" endword target end * ");
  const std::vector<TextAt>* words = arguments.takeList(" wordlist words * ");
  if (start == nullptr || target == nullptr) {
    const Line& last = source.lines.back();
    fail(start == nullptr ? "no-start" : "no-goal",
         {"a ladder needs a first and a last word, as in: head tail"}, last.placeAt(last.text.size()));
  }
  arguments.finish(source.reading, "two words and a list of words in brackets");
  if (words == nullptr) source.reading.format = "words";
  auto ladder = std::make_unique<LadderPuzzle>(*start, *target, words,
                                               std::ranges::any_of(source.lines, beginsLeetCodeExample));
  if (const auto& leftOut = ladder->leftOut(); !leftOut.empty()) {
    source.reading.assume(
        {"left out ", counted(leftOut.size(), "word"), " of another length, such as ", inQuotes(leftOut[0])});
  }
  return ladder;
}

constexpr Form forms[] = {{Form::Sort::code, sniffLadder, readLadder}};

}  // namespace

constinit const Kind ladderKind{.name = "ladder", .build = LadderPuzzle::build, .forms = forms};

}  // namespace mazelab
