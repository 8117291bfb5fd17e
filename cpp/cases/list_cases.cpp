#include "cases/list_cases.h"

#include <algorithm>
#include <set>

#include "cases/terrain.h"
#include "formats/text/text.h"

namespace mazelab::cases {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
constexpr std::string_view bases = "ACGT";

std::string randomWord(Random& random, std::string_view alphabet, int length) {
  std::string word;
  while (std::ssize(word) < length) word += randomOf(random, alphabet);
  return word;
}

std::string turned(std::string code, int wheel, int by) {
  code[wheel] = digits[(code[wheel] - '0' + by + 10) % 10];
  return code;
}

void addOnce(Case& list, const std::string& item) {
  if (std::find(list.rows.begin() + 2, list.rows.end(), item) == list.rows.end()) list.rows.push_back(item);
}

void shuffleList(Random& random, Case& list) {
  std::span<std::string> items = std::span(list.rows).subspan(2);
  random.shuffle(items);
}

// A chain of changes from the start to the target, with branches that make other ways and dead ends.
Case wordsOf(Random& random, std::string_view alphabet, int length, int count) {
  const auto changed = [&](std::string word) {
    word[random.below(length)] = randomOf(random, alphabet);
    return word;
  };
  const std::string start = randomWord(random, alphabet, length);
  Case list{{start, start}};
  for (int steps = random.between(1, std::min(count, 40)); steps > 0; --steps)
    addOnce(list, list.rows[1] = changed(list.rows[1]));
  for (int tries = 0; tries < 3 * count && std::ssize(list.rows) < count + 2; ++tries)
    addOnce(list, changed(list.rows[random.below(list.rows.size())]));
  // Without one of its words the chain may break, and without the target it must.
  if (random.chance(0.3)) list.rows.erase(list.rows.begin() + random.between(2, std::ssize(list.rows) - 1));
  if (random.chance(0.08))
    list.rows.erase(std::remove(list.rows.begin() + 2, list.rows.end(), list.rows[1]), list.rows.end());
  shuffleList(random, list);
  return list;
}

bool isWords(const Case& list, std::string_view alphabet, int fewest, int most) {
  const auto count = std::ssize(list.rows) - 2;
  return count >= fewest && count <= most && list.isRectangleOf(alphabet) && list.rows[0] != list.rows[1] &&
         std::ssize(std::set(list.rows.begin() + 2, list.rows.end())) == count;
}

}  // namespace

Case makeLock(Random& random, Scale scale) {
  const std::string_view dials[] = {"0001", "0019", "00129", "01289", digits, digits};
  const std::string target = randomWord(random, dials[random.below(std::size(dials))], 4);
  Case lock{{"0000", target}};
  // Dead ends matter only where they hem an end in, or bar all the straight ways.
  for (const std::string& end : {std::string("0000"), target}) {
    const double share = std::array{0.0, 0.5, 0.8, 0.9, 1.0}[random.below(5)] * (random.chance(0.7) ? 1 : 0);
    for (int move = 0; move < 8; ++move) {
      if (random.chance(share)) addOnce(lock, turned(end, move / 2, move % 2 == 0 ? 1 : -1));
    }
  }
  if (random.chance(0.06)) addOnce(lock, "0000");
  for (int count = random.between(1, scale.choose(3, 20, 120, 480)); count > 0; --count) {
    const std::string near = lock.rows[random.below(lock.rows.size())];
    const int wheel = random.between(0, 3);
    addOnce(lock, turned(near, wheel, random.chance(0.5) ? 1 : -1));
    if (lock.rows.size() > 2 && lock.rows.back() == "0000" && random.chance(0.95)) lock.rows.pop_back();
  }
  lock.rows.erase(std::remove(lock.rows.begin() + 2, lock.rows.end(), target), lock.rows.end());
  shuffleList(random, lock);
  return lock;
}

bool isLock(const Case& lock) {
  return lock.rows.size() > 2 && lock.rows.size() <= 502 && lock.isRectangleOf(digits) &&
         lock.rows[0] == "0000" &&
         std::find(lock.rows.begin() + 2, lock.rows.end(), lock.rows[1]) == lock.rows.end();
}

Case makeLadder(Random& random, Scale scale) {
  const int length = random.between(scale.choose(1, 2, 3, 5), scale.choose(4, 5, 10, 6));
  // Few letters make many ways. The alphabet's ends are among them, as loops over it go wrong there.
  std::string alphabet = "az" + randomWord(random, letters, scale.choose(1, 2, 3, 6));
  if (random.chance(0.3)) alphabet = letters;
  return wordsOf(random, alphabet, length,
                 random.between(scale.choose(1, 8, 30, 4000), scale.choose(8, 30, 200, 5000)));
}

bool isLadder(const Case& ladder) { return isWords(ladder, letters, 1, 5000) && ladder.rows[0].size() <= 10; }

Case makeGenes(Random& random, Scale scale) {
  const int count = random.between(scale.choose(1, 5, 8, 10), scale.choose(6, 10, 10, 10));
  if (random.chance(0.4)) return wordsOf(random, bases, 8, count);
  // Ten genes have more than one way only if they differ in few places.
  const int length = random.between(2, 3);
  Case genes = wordsOf(random, bases, length, count);
  const std::string common = randomWord(random, bases, 8 - length);
  const int cut = random.between(0, 8 - length);
  for (std::string& gene : genes.rows) gene = concat({common.substr(0, cut), gene, common.substr(cut)});
  return genes;
}

bool isGenes(const Case& genes) { return isWords(genes, bases, 0, 10) && genes.rows[0].size() == 8; }

Case makeGraph(Random& random, Scale scale) {
  const int nodes = random.between(scale.choose(2, 5, 12, 1000), scale.choose(6, 12, 60, 1000));
  const auto nameOfNode = [](int node) {
    constexpr std::string_view names = "SGABCDEFHIJKLMNOPQRTUVWXYZ";
    return node < std::ssize(names) ? concat({names[node]}) : concat({"N", node});
  };
  const double oneWayShare = std::array{0.0, 0.4, 1.0}[random.below(3)];
  const int dearest = std::array{2, 9, 9, 99}[random.below(4)];
  std::set<std::pair<int, int>> joined;
  Case graph;
  for (int tries = random.between(nodes, 3 * nodes); tries > 0; --tries) {
    const int from = random.between(0, nodes - 1);
    const int to = random.between(0, nodes - 1);
    if (from == to || !joined.insert(std::minmax(from, to)).second) continue;
    const char* sign = random.chance(oneWayShare) ? " -> " : " -- ";
    graph.rows.push_back(concat({nameOfNode(from), sign, nameOfNode(to), " ", random.between(1, dearest)}));
  }
  return graph;
}

bool isGraph(const Case& graph) {
  const auto has = [&](char node) {
    return std::ranges::any_of(graph.rows, [&](const std::string& edge) {
      return contains(" " + edge, concat({" ", node, " "}));
    });
  };
  return has('S') && has('G');
}

Case makeTiles(Random& random, Scale scale, Extent board) {
  Case tiles = filled(board, '0');
  board.forEachPoint([&](Point point) { tiles[point] = digits[(board.stateOf(point) + 1) % board.size()]; });
  // With two tiles swapped there is no way, and a program must try every position: on nine cells that takes
  // long.
  const bool isQuick = board.size() < 9;
  if (random.chance(scale.choose(0, 0, 0, 1) == 1 || isQuick ? 0.25 : 0))
    std::swap(tiles[{0, 0}], tiles[{1, 0}]);
  Point blank = lastPoint(board);
  Point before = blank;
  for (int slides = random.between(0, scale.choose(6, 12, isQuick ? 60 : 16, 200)); slides > 0;) {
    const Point next = blank + compass[random.below(straightDirections)];
    if (!board.contains(next) || next == before) continue;
    std::swap(tiles[blank], tiles[next]);
    before = std::exchange(blank, next);
    --slides;
  }
  return tiles;
}

bool isTiles(const Case& tiles, Extent board) {
  const std::string_view all = digits.substr(0, board.size());
  return tiles.isRectangleOf(all) && tiles.extent() == board &&
         std::ranges::all_of(all, [&](char tile) { return tiles.count(tile) == 1; });
}

int displacementOf(const Case& tiles) {
  const Extent board = tiles.extent();
  int total = 0;
  board.forEachPoint([&](Point point) {
    if (tiles[point] == '0') return;
    const Point offset = point - board.pointOf(tiles[point] - '1');
    total += std::abs(offset.x) + std::abs(offset.y);
  });
  return total;
}

}  // namespace mazelab::cases
