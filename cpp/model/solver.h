#pragma once

#include "mazelab/puzzle.h"
#include "mazelab/request.h"
#include "mazelab/result.h"

namespace mazelab {

// A kind's half of a Searcher. It turns requests into spaces, names places, and keeps whatever it has worked
// out from the map. A kind must write `pose`, and unless it is a grid the functions on places.
class Solver {
 public:
  struct Plan {
    std::unique_ptr<Space> space;
    Method method;
    // Set where the space reads the search's own tables, and those are another solver's.
    Scratch* scratch = nullptr;
  };

  explicit Solver(const Puzzle& solved) : puzzle(solved) {}
  virtual ~Solver() = default;

  // The search problem that the rules make, from its starts to its goals. It borrows from the solver.
  virtual std::unique_ptr<Space> pose(const Request& request) = 0;
  // What to search and how. Unless a kind says otherwise, the space is the posed one and A* the default.
  virtual Plan plan(const Request& request);
  // Answers with nobody watching, so a kind may take any shorter way.
  virtual void solve(const Request& request, Result& result);
  // Fills in the result of a search that has ended.
  void conclude(const Request& request, const Plan& plan, Outcome outcome, Result& result);
  // Adds what only this kind's results have.
  virtual void addFigures(const Request& /*request*/, const Space& /*searched*/, Result& /*result*/) {}
  // The solver of the map on which this part is played, which a problem may derive from its own.
  virtual Solver& forPart(int /*part*/) { return *this; }
  // Does at once whatever would make many queries under these rules faster.
  virtual void prepare(const Request& /*request*/) {}

  // The count may grow, as a search or a request brings places that the map does not list.
  virtual Place placeCount() const;
  // A place as users write it: "(3, 4)", a code, a word.
  virtual std::string nameOf(Place place) const;
  // Refuses a name that is no place. `role` names it in the error.
  virtual Place placeAt(const PlaceName& name, std::string_view role);
  // The start that the puzzle marks or the request gives, even where it is barred or one of many.
  virtual Place namedStart(const Request& request);

  const Puzzle& puzzle;
  Scratch scratch;

 protected:
  void refuseMazeRules(const Request& request) const;
  // Refuses `jps`, which only a maze has.
  Plan planOf(std::unique_ptr<Space> space, const Request& request, Algorithm fastest,
              bool takesStartsInTurn = false) const;
  // For a kind that is no grid: refuses the options of grids. `estimate` says what "manhattan" means there.
  bool wantsEstimate(const Request& request, std::string_view estimate) const;
  // The places on a path of the fewest moves, or 0. It searches again where `result` may have missed them.
  int fewestPlaces(const Space& space, const Result& result);
};

}  // namespace mazelab
