#pragma once

#include "model/kind.h"

namespace mazelab {

extern const Kind mazeKind;

class MazePuzzle final : public Puzzle {
 public:
  struct Edit {
    Point point;
    std::uint8_t before;
  };

  explicit MazePuzzle(Maze maze);
  static std::unique_ptr<Puzzle> build(FieldVisitor fill);

  const Kind& kind() const override { return mazeKind; }
  const Maze* grid() const override { return &maze_; }
  std::string text() const override;
  void describe(FieldVisitor visit) const override;
  std::unique_ptr<Solver> solver() const override;
  Rulebook rulebook() const override;
  void edit(std::span<const Change> changes) override;

  bool hasCosts() const { return dearCells_ > 0; }
  // Counts the edits that changed something. An index that is one behind is mended from `lastEdits`.
  std::uint64_t revision() const { return revision_; }
  std::span<const Edit> lastEdits() const { return lastEdits_; }

 private:
  Maze maze_;
  std::size_t dearCells_;
  std::uint64_t revision_ = 0;
  std::vector<Edit> lastEdits_;
};

// Of any puzzle whose kind is `mazeKind`.
inline const Maze& mazeOf(const Puzzle& puzzle) { return static_cast<const Maze&>(*puzzle.grid()); }

}  // namespace mazelab
