// The answer checker. The first byte chooses a puzzle and its moves, and the rest is the answer.
#include "check/check.h"
#include "promises.h"

using namespace mazelab;

namespace {

constexpr std::string_view puzzles[] = {
    "S..#\n.#3.\n...E",
    "S#E",
    "+---+---+\n| S | E |\n+   +   +\n|       |\n+---+---+",
    "Sbcdefghijklm\nEyxwvutsrqpon",
    "S.C\n#.E",
    R"(deadends = ["01"], target = "02")",
    R"(beginWord = "cat", endWord = "cog", wordList = ["cot","cog","cöt"])",
    "S.E\nE..",
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  if (size == 0) return 0;
  static std::array<Opened, std::size(puzzles)> opened;
  const std::size_t choice = bytes[0] % opened.size();
  if (!opened[choice].puzzle) opened[choice] = openPuzzle(puzzles[choice]);
  const Value options = (bytes[0] & 8) != 0 ? Value().set("moves", "8") : Value();
  try {
    const CheckResult verdict =
        checkAnswer(*opened[choice].puzzle, {reinterpret_cast<const char*>(bytes) + 1, size - 1}, options);
    fuzz::require(!verdict.explanation.empty(), "a verdict is explained");
  } catch (const Error& error) {
    fuzz::require(!error.message.empty() && !hasAnyOf(error.message, "\r\n"), "an error is one line");
  }
  return 0;
}
