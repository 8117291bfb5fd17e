#include "kinds/graph/decimal.h"
#include "kinds/graph/reading/forms.h"
#include "kinds/graph/reading/graph_lines.h"

namespace mazelab {
namespace {

struct Arrow {
  std::string_view text;
  bool isOneWay = false;
  bool pointsBack = false;
};

// Each comes before those that it begins with.
constexpr Arrow arrows[] = {{"<-->"},
                            {"<->"},
                            {"-->", true},
                            {"---"},
                            {"--"},
                            {"->", true},
                            {"=>", true},
                            {"<--", true, true},
                            {"<-", true, true},
                            {"→", true},
                            {"←", true, true},
                            {"↔"}};
// These may be a part of a name, so they count only on a line that has no other arrow, the first that fits.
constexpr Arrow weakArrows[] = {{" - "}, {":", true}, {"-"}};

const Arrow* arrowAt(std::string_view rest, std::span<const Arrow> among) {
  for (const Arrow& arrow : among) {
    if (rest[0] == arrow.text[0] && rest.starts_with(arrow.text)) return &arrow;
  }
  return nullptr;
}

std::size_t findArrow(std::string_view text, std::span<const Arrow> among) {
  return findUnquoted(text, [&](std::string_view rest) { return arrowAt(rest, among) != nullptr; });
}

std::span<const Arrow> arrowsOf(std::string_view content) {
  if (findArrow(content, arrows) < content.size()) return arrows;
  for (const Arrow& weak : weakArrows) {
    const std::size_t at = findArrow(content, {&weak, 1});
    // In "A-B: 5" the colon leads to the cost.
    const bool leadsToCost = weak.text == ":" && at < content.size() &&
                             contains(content.substr(0, at), "-") &&
                             decimalIn(trimmed(content.substr(at + 1)));
    if (at < content.size() && !leadsToCost) return {&weak, 1};
  }
  return {};
}

struct WrittenEdge {
  std::string_view from;
  std::string_view to;
  std::string_view cost;
  const Arrow* arrow;
};

// Parts "Sibiu 140", "Sibiu: 140 km" and "Sibiu (cost = 140)" into a name and a cost.
void splitOffCost(WrittenEdge& edge) {
  constexpr std::string_view gaps = " \t:=([";
  const auto lastWordOf = [&](std::string_view text) { return text.substr(text.find_last_of(gaps) + 1); };
  const auto without = [&](std::string_view text, std::string_view end) {
    return text.substr(0, text.substr(0, text.size() - end.size()).find_last_not_of(gaps) + 1);
  };
  std::string_view rest = edge.to.substr(0, edge.to.find_last_not_of(" )]") + 1);
  if (isListed(lastWordOf(rest), "km,mi,miles,min")) rest = without(rest, lastWordOf(rest));
  const std::string_view cost = lastWordOf(rest);
  std::string_view name = without(rest, cost);
  const bool beginsAsNumber = !cost.empty() && isDigit(cost[0]) && contains(cost, ",");
  if (name.empty() || !(decimalIn(cost) || beginsAsNumber)) return;
  // In "Room 1 -- Room 2" the number is a part of the name.
  if (edge.from.starts_with(name) && wholeNumber(trimmed(edge.from.substr(name.size()))) &&
      contains(edge.from, " "))
    return;
  if (const std::string_view word = lastWordOf(name);
      word != name && isCostWord(word) && name.data()[name.size()] != ' ')
    name = without(name, word);
  edge.to = name;
  edge.cost = cost;
}

// The comma of "B 99,5" parts no neighbours, unless they are numbered.
std::size_t findComma(std::string_view list, bool areNumbered) {
  return findUnquoted(list, [&](std::string_view rest) {
    if (rest[0] != ',') return false;
    const std::string_view before = list.substr(0, list.size() - rest.size());
    return areNumbered || rest.size() == 1 || !isDigit(rest[1]) ||
           !wholeNumber(before.substr(before.find_last_of(" \t:=(") + 1));
  });
}

// Reads a chain such as "A -> B -> C", whose last link may be a list such as "B 1, C 4". Empty where the line
// is no edge.
void parseEdges(std::string_view rest, std::vector<WrittenEdge>& edges) {
  edges.clear();
  const std::span<const Arrow> among = arrowsOf(rest);
  for (std::size_t at = 0;
       (at = findArrow(rest, among)) < rest.size() && (edges.empty() || among.size() > 1);) {
    const Arrow* arrow = arrowAt(rest.substr(at), among);
    const std::string_view name = trimmed(rest.substr(0, at));
    if (!edges.empty()) edges.back().to = name;
    edges.push_back({name, {}, {}, arrow});
    rest = trimmed(rest.substr(at + arrow->text.size()));
  }
  if (edges.empty()) return;
  const WrittenEdge last = edges.back();
  edges.pop_back();
  const bool areNumbered = wholeNumber(last.from).has_value();
  for (bool isFirst = true; isFirst || !rest.empty(); isFirst = false) {
    const std::size_t comma = findComma(rest, areNumbered);
    const std::string_view item = trimmed(rest.substr(0, comma));
    rest.remove_prefix(std::min(comma + 1, rest.size()));
    if (!isFirst && !areNumbered && edges.back().cost.empty() && decimalIn(item)) {
      edges.back().cost = item;
    } else {
      splitOffCost(edges.emplace_back(WrittenEdge{last.from, item, {}, last.arrow}));
    }
  }
}

bool isSound(const WrittenEdge& edge) { return looksLikeName(edge.from) && looksLikeName(edge.to); }

void addEdge(const WrittenEdge& edge, GraphDraft& draft) {
  if (edge.to.empty() && edge.arrow->text == ":") return void(draft.addNode(nameIn(edge.from)));
  const bool turns = edge.arrow->pointsBack;
  draft.addEdge(nameIn(turns ? edge.to : edge.from), nameIn(turns ? edge.from : edge.to), edge.cost,
                edge.arrow->isOneWay);
}

}  // namespace

bool isArrowText(const SourceText& source) {
  if (source.options.format || !source.mayHold("->=:(\xE2")) return false;
  const LineSample sample(source);
  const bool isAsked = source.options.kind.has_value();
  int plainEdges = 0;
  int clearEdges = 0;
  int loops = 0;
  int others = 0;
  // Lines such as "Part 1 -> 27". A text of nothing else is a program's output.
  int labelledFigures = 0;
  std::vector<WrittenEdge> edges;
  for (const std::string_view row : sample.rows) {
    parseEdges(row, edges);
    if (edges.empty() || !looksLikeName(edges[0].from) ||
        !(edges[0].to.empty() || std::ranges::all_of(edges, isSound))) {
      ++others;
      continue;
    }
    const WrittenEdge& edge = edges.back();
    if (edge.cost.empty() && edge.arrow->isOneWay && decimalIn(edge.to) && !decimalIn(edge.from))
      ++labelledFigures;
    const bool isWeak = arrowsOf(row).size() == 1;
    // The minus of a negative number in a table is no arrow.
    const bool isMinus = edge.arrow->text == "-" && hasAnyOf(edge.from, " \t,;");
    if (!isMinus && (edge.from == edge.to || edge.to.empty())) {
      ++loops;
    } else if (isMinus ||
               (isWeak && !isAsked && sample.ends < 2 && (edge.cost.empty() || wholeNumber(edge.to)))) {
      ++others;
    } else {
      // "head -> tail" alone is a ladder.
      ++(!isWeak && (!edge.cost.empty() || edge.arrow->text == "--") ? clearEdges : plainEdges);
    }
  }
  if (!isAsked && labelledFigures == std::ssize(sample.rows) && sample.ends + sample.ownSettings == 0)
    return false;
  const int evidence = 2 * clearEdges + plainEdges + 2 * sample.ownSettings + (isAsked ? 1 : 0);
  const int allEdges = clearEdges + plainEdges + loops;
  if (allEdges == 0) return sample.ownSettings > 0 && others == 0;
  return evidence + sample.ends >= 2 && others <= clearEdges + plainEdges / 2 + sample.ownSettings / 2;
}

Graph readArrowText(SourceText& source) {
  GraphDraft draft(source, "graph");
  std::vector<WrittenEdge> edges;
  for (const Line& line : source.lines) {
    const std::string_view content = contentOf(line);
    if (content.empty()) continue;
    if (const auto setting = Setting::in(content)) {
      setting->applyTo(draft);
      continue;
    }
    parseEdges(content, edges);
    const bool isHeading =
        content.ends_with(':') && isListed(content, "edges:,graph:,heuristic:,heuristics:,input:");
    if (isHeading || (edges.empty() && &line == source.lines.data() && findNumbers(content, {}) == 0)) {
      source.reading.assume({"line ", line.start.line, " is a title"});
      continue;
    }
    if (edges.empty())
      draft.refuse("syntax", {"expected an edge such as A -- B 5, or a line such as h(A) = 3 or start = A"},
                   content.data());
    if (edges.size() == 2 && edges[0].from == edges[1].from && edges[0].cost.empty() &&
        edges[1].cost.empty() && edges[0].arrow->text != ":" && wholeNumber(edges[1].to))
      draft.refuse("ambiguous",
                   {"this number could be a cost or a node: write a cost without the comma, and each edge on "
                    "its own line"},
                   edges[1].to.data());
    for (const WrittenEdge& edge : edges) addEdge(edge, draft);
  }
  return draft.finish();
}

}  // namespace mazelab
