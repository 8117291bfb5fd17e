// The module behind `mazelab/game`: plain exports, and one map to an instance. web/game/native.ts is its
// other half.
#include <emscripten/emscripten.h>

#include <new>

#include "mazelab/game.h"

// Throws in JavaScript. Unwinding in C++ would take the module past its size.
extern "C" [[noreturn, clang::import_module("env"), clang::import_name("fail")]] void failInHost(
    const char* fault);

// The map checks its arguments before it changes anything, and so is whole after this.
void mazelab::fail(std::string_view code, std::initializer_list<Fragment> message, TextPlace /*place*/) {
  static std::string fault;
  fault = concat({code, " ", concat(message)});
  failInHost(fault.c_str());
}

namespace mazelab::game {
namespace {

struct Session {
  Session(int width, int height, std::span<const double> costs, Moves moves)
      : map(width, height, costs, moves) {}

  Map map;
  // Work in slices has memory of its own, so that other calls may come between.
  Searcher searcher{map};
  Searcher slicedSearcher{map};
  Field field{map};
  Field slicedField{map};
  int slicedSize = 1;
  Work lastExpanded = 0;
  std::vector<int> sizesAskedSinceEdit;
};

struct PathReply {
  double cost;
  std::int32_t status;
  std::uint32_t length;
  const Point* points;
};

Session* session = nullptr;
std::vector<double> input;

Work workOf(double budget) { return static_cast<Work>(std::min(budget, 0x1p62)); }

Field& fieldOf(bool sliced) { return sliced ? session->slicedField : session->field; }

const PathReply* replyOf(const Result& result, const Searcher& searcher) {
  static PathReply reply;
  reply = {result.cost, static_cast<int>(result.status), result.length, searcher.path().data()};
  return &reply;
}

}  // namespace

extern "C" {

// Room for the numbers that `create` or `beginField` reads.
EMSCRIPTEN_KEEPALIVE double* makeRoom(double width, double height) {
  std::set_new_handler(
      [] { failInHost("out-of-memory this map needs more memory than there is, and is lost"); });
  input.resize(Extent(static_cast<std::int64_t>(width), static_cast<std::int64_t>(height)).size());
  return input.data();
}

EMSCRIPTEN_KEEPALIVE void create(int width, int height, Moves moves) {
  session = new Session(width, height, std::exchange(input, {}), moves);
}

EMSCRIPTEN_KEEPALIVE double costAt(int x, int y) { return session->map.costAt({x, y}); }

// Returns whether that is a change.
EMSCRIPTEN_KEEPALIVE bool set(int x, int y, double cost) {
  const std::uint64_t before = session->map.version();
  session->map.set({x, y}, cost);
  if (session->map.version() == before) return false;
  session->sizesAskedSinceEdit.clear();
  return true;
}

EMSCRIPTEN_KEEPALIVE bool sees(int x, int y, int toX, int toY) {
  return session->map.sees({x, y}, {toX, toY});
}

EMSCRIPTEN_KEEPALIVE bool prepare(int size, double budget) {
  return session->map.prepare(size, workOf(budget));
}

// The first search after an edit makes the repair. While that lags, it gets as much work as the searches cost
// without it.
EMSCRIPTEN_KEEPALIVE const PathReply* findPath(int x, int y, int toX, int toY, int size, bool nearest,
                                               bool smooth) {
  std::vector<int>& asked = session->sizesAskedSinceEdit;
  const bool isFirst = std::ranges::find(asked, size) == asked.end();
  if (isFirst) asked.push_back(size);
  session->map.catchUp(size, (isFirst ? Map::repairWork : 0) + session->lastExpanded);
  const Result result = session->searcher.find({{x, y}, {toX, toY}, size, nearest, smooth});
  session->lastExpanded = result.expanded;
  return replyOf(result, session->searcher);
}

EMSCRIPTEN_KEEPALIVE void beginPath(int x, int y, int toX, int toY, int size, bool nearest, bool smooth) {
  session->slicedSearcher.begin({{x, y}, {toX, toY}, size, nearest, smooth});
  session->slicedSize = size;
}

// The preparation may take half of the budget.
EMSCRIPTEN_KEEPALIVE const PathReply* advancePath(double budget) {
  const Work spent = session->map.catchUp(session->slicedSize, workOf(budget) / 2);
  const Result result = session->slicedSearcher.advance(std::max<Work>(workOf(budget) - spent, 1));
  return replyOf(result, session->slicedSearcher);
}

EMSCRIPTEN_KEEPALIVE void beginField(bool sliced, std::size_t goals, int size) {
  std::vector<Point> points(goals);
  for (std::size_t index = 0; index < goals; ++index) {
    points[index] = {static_cast<int>(input[2 * index]), static_cast<int>(input[2 * index + 1])};
  }
  fieldOf(sliced).begin(points, size);
}

EMSCRIPTEN_KEEPALIVE bool advanceField(bool sliced, double budget) {
  return fieldOf(sliced).advance(workOf(budget));
}

EMSCRIPTEN_KEEPALIVE const double* fieldCosts(bool sliced) { return fieldOf(sliced).costs().data(); }

EMSCRIPTEN_KEEPALIVE const std::uint8_t* fieldWays(bool sliced) { return fieldOf(sliced).ways().data(); }

}  // extern "C"
}  // namespace mazelab::game
