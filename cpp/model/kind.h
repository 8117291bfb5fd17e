#pragma once

#include "formats/source.h"
#include "grid/generate/recipe.h"
#include "mazelab/puzzle.h"

namespace mazelab {

// How sure a reader is that a source is its own. The surest reads it.
enum class Confidence : std::uint8_t {
  none,
  // Nothing speaks against it.
  fallback,
  // It has the right outline, such as a list and then a word.
  shape,
  // It has a name or a mark that no other kind uses.
  keyword,
};

// One way in which a kind is written.
struct Form {
  // Code and headers look like titles, so their forms are tried on the whole text before any form of cells.
  enum class Sort : std::uint8_t { code, cells };
  Sort sort;
  Confidence (*sniff)(Source&);
  std::unique_ptr<Puzzle> (*read)(Source&);
};

struct Generator {
  std::string_view name;
  std::unique_ptr<Puzzle> (*make)(generate::Recipe&);
  State fewestCells = 2;
};

// All that the engine knows of a kind of puzzle before it has one.
struct Kind {
  std::string_view name;
  // Makes a puzzle from a board, which `fill` fills in. Boards come from links, so it checks every field.
  std::unique_ptr<Puzzle> (*build)(FieldVisitor fill);
  std::span<const Form> forms;
  std::span<const Generator> generators;
  // For a kind that comes in every form of a maze: drawings, tables, images and map files.
  Confidence (*sniffMaze)(const Maze&) = nullptr;
  std::unique_ptr<Puzzle> (*fromMaze)(Maze, const ReadOptions&) = nullptr;
  // A game is played for a score. Its map can be surveyed, but no search answers it.
  bool isGame = false;
  // Its solver can break ties by the names of its places.
  bool hasAlphabet = false;
};

}  // namespace mazelab
