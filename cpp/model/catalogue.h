#pragma once

#include "model/kind.h"

namespace mazelab {

struct GenerateOptions {
  std::string generator;
  int width = 0;
  int height = 0;
  std::uint32_t seed = 1;
  // From 0 to 1: how freely to add second ways round.
  double braid = 0;
};

// Makes puzzles of some kinds. Their order decides nothing.
class Catalogue {
 public:
  // Wilson's walks take time in the square of the longer side, so no side is longer than the largest
  // square's.
  static constexpr int longestSide = 4096;

  constexpr explicit Catalogue(std::span<const Kind* const> kinds) : kinds_(kinds) {}

  std::span<const Kind* const> kinds() const { return kinds_; }
  // Refuses an unknown name.
  const Kind& named(std::string_view name) const;

  // Null where the text is a map file, whose readers a small module leaves out.
  std::unique_ptr<Puzzle> readPlainText(Source& source) const;
  // The puzzle of whichever kind this maze is.
  std::unique_ptr<Puzzle> fromMaze(Maze maze, const ReadOptions& options) const;
  std::unique_ptr<Puzzle> generate(const GenerateOptions& options) const;

 private:
  const Form* surestForm(Source& source, Form::Sort sort, const Kind* only) const;

  std::span<const Kind* const> kinds_;
};

}  // namespace mazelab
