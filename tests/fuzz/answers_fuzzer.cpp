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
    "@.a\n.A!",
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  if (size == 0) return 0;
  static std::array<std::unique_ptr<Puzzle>, std::size(puzzles)> loaded;
  const std::size_t choice = bytes[0] % loaded.size();
  if (!loaded[choice]) loaded[choice] = loadPuzzle(puzzles[choice]).puzzle;
  const Request request = (bytes[0] & 8) != 0 ? Request{.moves = Moves::eight} : Request();
  try {
    const CheckResult verdict =
        checkAnswer(*loaded[choice]->solver(), {reinterpret_cast<const char*>(bytes) + 1, size - 1}, request);
    fuzz::require(!verdict.explanation.empty(), "a verdict is explained");
  } catch (const Error& error) {
    fuzz::require(!error.message.empty() && !hasAnyOf(error.message, "\r\n"), "an error is one line");
  }
  return 0;
}
