#include "kinds/ladder/ladder.h"
#include "model/solver.h"
#include "search/rules.h"
#include "search/shortest_paths.h"

namespace mazelab {
namespace {

int lettersApart(Word one, Word other) {
  int count = 0;
  for (std::size_t position = 0; position < one.size(); ++position)
    count += one[position] != other[position] ? 1 : 0;
  return count;
}

// A ladder's places: the list's words, and after them the guests, which are starts and targets that the list
// may lack. A guest keeps its number for good, so that an earlier result keeps its names.
class Places {
 public:
  enum class Role : std::uint8_t { start, target };

  explicit Places(const LadderPuzzle& ladder)
      : listed(ladder.words()), guests_{{ladder.start(), Role::start}, {ladder.target(), Role::target}} {}

  Place size() const { return listed.size() + static_cast<Place>(guests_.size()); }
  bool isGuest(Place place) const { return place >= listed.size(); }
  Word operator[](Place place) const {
    return isGuest(place) ? Word(guests_[place - listed.size()].word) : listed[place];
  }

  // noPlace where it is neither listed nor a guest in this role.
  Place find(Word word, Role role) const {
    if (const Place place = listed.find(word); place != noState) return place;
    for (Place index = 0; index < guests_.size(); ++index) {
      const Guest& guest = guests_[index];
      if (guest.role == role && lettersApart(word, guest.word) == 0) return listed.size() + index;
    }
    return noPlace;
  }
  Place admit(const Letters& word, Role role) {
    if (find(word, role) == noPlace) guests_.push_back({word, role});
    return find(word, role);
  }

  const WordIndex& listed;

 private:
  struct Guest {
    Letters word;
    Role role;
  };
  std::vector<Guest> guests_;
};

// No move leads to a guest, and only the start leads anywhere. A move is the position of the letter that
// changes.
struct Changes {
  State size() const { return count; }
  void forEachMove(State from, const auto& visit) const {
    const auto go = [&](State next) {
      const Word word = places[from];
      visit(std::ranges::mismatch(word, places[next]).in1 - word.begin(), next, stepCost);
    };
    if (!places.isGuest(from)) return places.listed.forEachNeighbour(from, go);
    for (State next = 0; from == start && next < places.listed.size(); ++next) {
      if (lettersApart(places[start], places[next]) == 1) go(next);
    }
  }
  void forEachMoveInto(State to, const auto& visit) const {
    if (places.isGuest(to)) return;
    forEachMove(to, visit);
    if (places.isGuest(start) && lettersApart(places[start], places[to]) == 1) visit(0, start, stepCost);
  }
  Cost distance(State from, State to) const {
    return estimates ? lettersApart(places[from], places[to]) * stepCost : 0;
  }
  static std::string nameOfMove(State /*from*/, Move move) { return concat({"letter ", move + 1}); }
  std::string whyNot(State from, Place to) const {
    const int letters = lettersApart(places[from], places[to]);
    return letters == 1 ? concat({inQuotes(spell(places[to])), " is not in the word list"})
                        : concat({"it changes ", letters, " letters at once"});
  }

  const Places& places;
  State count;
  State start;
  bool estimates;
};

class LadderSolver final : public Solver {
 public:
  explicit LadderSolver(const LadderPuzzle& ladder) : Solver(ladder), ladder_(ladder), places_(ladder) {}

  std::unique_ptr<Space> pose(const Request& request) override {
    const bool estimates = wantsEstimate(request, "the number of letters that differ");
    const Place start = namedStart(request);
    const Place target = places_.admit(request.to ? lettersIn(*request.to, "last word") : ladder_.target(),
                                       Places::Role::target);
    return spaceOf(Changes{places_, places_.size(), start, estimates}, {&start, 1}, {&target, 1});
  }
  Plan plan(const Request& request) override { return planOf(pose(request), request, Algorithm::bfs); }

  Place placeCount() const override { return places_.size(); }
  std::string nameOf(Place place) const override { return spell(places_[place]); }
  Place placeAt(const PlaceName& name, std::string_view role) override {
    const Letters word = lettersIn(name, role);
    Place place = places_.find(word, Places::Role::start);
    if (place == noPlace) place = places_.find(word, Places::Role::target);
    if (place == noPlace) fail("unknown-word", {inQuotes(spell(word)), " is not in the word list"});
    return place;
  }
  Place namedStart(const Request& request) override {
    return places_.admit(request.from ? lettersIn(*request.from, "first word") : ladder_.start(),
                         Places::Role::start);
  }

 private:
  Letters lettersIn(const PlaceName& name, std::string_view role) const {
    return ladder_.lettersOf({textIn(name, role)}, role);
  }

  void addFigures(const Request& /*request*/, const Space& searched, Result& result) override {
    result.leetcode = fewestPlaces(searched, result);
    result.shortestLadders = result.leetcode == 0 ? 0 : allShortestPaths(searched, scratch).count;
    if (places_.isGuest(searched.goals[0]))
      result.obstacle = concat({inQuotes(nameOf(searched.goals[0])), " is not in the word list"});
  }

  const LadderPuzzle& ladder_;
  Places places_;
};

}  // namespace

std::unique_ptr<Solver> LadderPuzzle::solver() const { return std::make_unique<LadderSolver>(*this); }

}  // namespace mazelab
