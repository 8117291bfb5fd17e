#include "mazelab/load.h"

#include "kinds/maze/maze.h"
#include "problems/problem_puzzle.h"
#include "problems/problems.h"

namespace mazelab {
namespace {

// The option `problem` takes this for a text that would be detected as some problem's input.
constexpr std::string_view noProblem = "none";

const Problem* askedProblem(const ReadOptions& options) {
  return options.problem && options.problem != noProblem ? &problemNamed(*options.problem) : nullptr;
}

const Problem* detectedProblem(Source& source) {
  const ReadOptions& options = source.options;
  if (options.problem || options.wall || options.ends || options.numbers || options.format) return nullptr;
  for (const Problem& problem : allProblems()) {
    const bool isAllowed = !options.kind || options.kind == problem.kind->name;
    if (isAllowed && problem.format.detects != nullptr && problem.format.detects(source)) return &problem;
  }
  return nullptr;
}

void offerProblems(const Puzzle& puzzle, Reading& reading) {
  if (&puzzle.kind() != &mazeKind) return;
  for (const Problem& problem : allProblems()) {
    if (problem.format.fits != nullptr && problem.format.fits(mazeOf(puzzle)))
      reading.offer({"Solve it as ", problem.title}).problem = problem.id;
  }
}

// In any form that a puzzle of the problem's kind may have.
LoadedPuzzle loadAsItsKind(std::string_view text, ReadOptions options, const Problem& problem,
                           Reading readingSoFar) {
  if (!options.kind) options.kind = problem.kind->name;
  Source source(text, options);
  source.reading = std::move(readingSoFar);
  auto [puzzle, reading] = loadPlainPuzzle(source);
  return {std::make_unique<ProblemPuzzle>(problem, Input{std::move(puzzle)}), std::move(reading)};
}

LoadedPuzzle loadInItsFormat(Source& source, const Problem& problem) {
  Input input = source.explainingErrors([&] { return problem.format.read(source); });
  return {std::make_unique<ProblemPuzzle>(problem, std::move(input)), std::move(source.reading)};
}

}  // namespace

LoadedPuzzle loadPuzzle(std::string_view text, const ReadOptions& options) {
  Source source(text, options);
  const auto loadAs = [&](const Problem& problem) {
    return problem.format.read != nullptr ? loadInItsFormat(source, problem)
                                          : loadAsItsKind(text, options, problem, std::move(source.reading));
  };
  if (const Problem* problem = askedProblem(options)) return loadAs(*problem);
  if (const Problem* problem = detectedProblem(source)) {
    source.reading.assume({"this is an input of ", problem->title});
    source.reading.offer({"Read it without that problem's rules"}).problem = noProblem;
    return loadAs(*problem);
  }
  LoadedPuzzle loaded = loadPlainPuzzle(source);
  offerProblems(*loaded.puzzle, loaded.reading);
  return loaded;
}

LoadedPuzzle loadDecoded(const Decoded& decoded, ReadOptions options) {
  const Problem* problem = askedProblem(options);
  LoadedPuzzle loaded = loadPlainDecoded(decoded, std::move(options));
  if (problem != nullptr)
    loaded.puzzle = std::make_unique<ProblemPuzzle>(*problem, Input{std::move(loaded.puzzle)});
  return loaded;
}

}  // namespace mazelab
