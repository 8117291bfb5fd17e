#include "model/catalogue.h"

#include "formats/maze_files.h"
#include "formats/text/drawn_maze.h"
#include "formats/text/titles.h"

namespace mazelab {
namespace {

void addToList(std::string& list, std::string_view name) { list += concat({list.empty() ? "" : ", ", name}); }

}  // namespace

const Kind& Catalogue::named(std::string_view name) const {
  std::string known;
  for (const Kind* kind : kinds_) {
    if (kind->name == name) return *kind;
    addToList(known, kind->name);
  }
  fail("bad-option", {"unknown kind ", inQuotes(name), ": choose from ", known});
}

const Form* Catalogue::surestForm(Source& source, Form::Sort sort, const Kind* only) const {
  const Form* surest = nullptr;
  Confidence highest = Confidence::none;
  std::vector<std::string_view> claimants;
  for (const Kind* kind : kinds_) {
    for (const Form& form : kind->forms) {
      if (form.sort != sort || (only != nullptr && kind != only)) continue;
      const Confidence confidence = form.sniff(source);
      if (confidence == Confidence::none || confidence < highest) continue;
      if (confidence > highest) claimants.clear();
      if (claimants.empty()) surest = &form;
      if (claimants.empty() || claimants.back() != kind->name) claimants.push_back(kind->name);
      highest = confidence;
    }
  }
  if (claimants.size() < 2) return surest;
  fail("ambiguous", {"this could be a ", claimants[0], " or a ", claimants[1], ": say which kind it is"},
       source.lines[0].start);
}

std::unique_ptr<Puzzle> Catalogue::readPlainText(Source& source) const {
  const Kind* asked = source.options.kind ? &named(*source.options.kind) : nullptr;
  const bool mayBeMaze = asked == nullptr || asked->fromMaze != nullptr;
  for (bool hasTitles = true; true; hasTitles = false) {
    if (mayBeMaze && isMapFile(source)) return nullptr;
    if (const Form* form = surestForm(source, Form::Sort::code, asked)) return form->read(source);
    const std::size_t lines = source.lines.size();
    if (hasTitles) leaveOutTitles(source);
    if (source.lines.size() == lines) break;
  }
  if (const Form* form = surestForm(source, Form::Sort::cells, asked)) return form->read(source);
  return mayBeMaze ? fromMaze(readDrawnMaze(source), source.options) : asked->forms[0].read(source);
}

std::unique_ptr<Puzzle> Catalogue::fromMaze(Maze maze, const ReadOptions& options) const {
  const Kind* asked = options.kind ? &named(*options.kind) : nullptr;
  if (asked != nullptr && asked->fromMaze == nullptr)
    fail("not-applicable", {"this file holds a maze puzzle, not a ", asked->name});
  // The kind that was asked for yields only to one whose marks the maze has.
  const Kind* surest = asked;
  Confidence highest = asked != nullptr ? Confidence::shape : Confidence::none;
  for (const Kind* kind : kinds_) {
    const Confidence confidence = kind->sniffMaze != nullptr ? kind->sniffMaze(maze) : Confidence::none;
    if (confidence <= highest) continue;
    highest = confidence;
    surest = kind;
  }
  if (surest == nullptr) fail("not-applicable", {"none of these kinds of puzzle is a maze"});
  return surest->fromMaze(std::move(maze), options);
}

std::unique_ptr<Puzzle> Catalogue::generate(const GenerateOptions& options) const {
  std::string known;
  for (const Kind* kind : kinds_) {
    for (const Generator& generator : kind->generators) {
      addToList(known, generator.name);
      if (generator.name != options.generator) continue;
      generate::Recipe recipe{Extent(options.width, options.height), options.braid, Random(options.seed)};
      if (recipe.extent.size() >= generator.fewestCells) return generator.make(recipe);
      fail("too-small", {generator.name, " needs at least ", generator.fewestCells, " cells, and ",
                         options.width, "×", options.height, " has ", recipe.extent.size()});
    }
  }
  fail("bad-option", {"unknown generator ", inQuotes(options.generator), ": choose from ", known});
}

}  // namespace mazelab
