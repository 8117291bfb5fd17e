#pragma once

#include <functional>

#include "base/error.h"
#include "formats/source_text.h"
#include "kinds/graph/graph.h"

namespace mazelab {

// A node's name, and where in the source it stands.
struct NameAt {
  NameAt(std::string_view written) : text(written), at(written.data()) {}
  NameAt(std::string unescaped, const char* where) : text(std::move(unescaped)), at(where) {}

  std::string text;
  const char* at;
};

// A graph while it is read. Every form of graph shares these checks and assumptions.
class GraphDraft {
 public:
  using Locator = std::function<TextPlace(const char*)>;

  GraphDraft(ReadContext& context, std::string_view format, Locator placeOf);
  GraphDraft(SourceText& source, std::string_view format);

  Node addNode(const NameAt& name);
  // Adds nodes that are numbered from `first`, as many as `count` says. An edge to any other is then refused.
  void numberNodes(int first, std::string_view count);
  // Without a cost, the edge costs 1.
  void addEdge(const NameAt& from, const NameAt& to, std::string_view cost, bool isOneWay);
  // For a list that does not say whether its edges go one way: the user's option, or else `usual`.
  bool assumeOneWay(bool usual);
  void setPosition(const NameAt& name, std::string_view x, std::string_view y, bool yRises = false);

  // These may come before the edges that bring their nodes in.
  void setEstimate(NameAt name, std::string_view h);
  void setStart(NameAt name);
  void addGoal(NameAt name);
  // The text says that there is none, so none is assumed.
  void leaveStartOpen() { mayAssumeStart_ = false; }
  void leaveGoalOpen() { mayAssumeGoal_ = false; }

  [[noreturn]] void refuse(std::string_view code, std::initializer_list<Fragment> message,
                           const char* at) const;
  Graph finish();

 private:
  double numberIn(std::string_view text, std::string_view role, bool mayBeNegative);
  Node knownNode(const NameAt& name, std::string_view role) const;
  void finishEstimates();
  void assumeEnds();

  ReadContext& context_;
  Locator placeOf_;
  Graph graph_;
  std::vector<std::pair<NameAt, double>> estimates_;
  std::optional<NameAt> start_;
  std::vector<NameAt> goals_;
  std::vector<bool> isPlaced_;
  std::size_t edgesWithoutCost_ = 0;
  const char* firstWithoutCost_ = nullptr;
  bool hasAllNodes_ = false;
  bool hasRounded_ = false;
  bool mayAssumeStart_;
  bool mayAssumeGoal_;
};

// What a word such as "source" or "dst" stands for, in a setting, a header or a key.
bool isStartWord(std::string_view word);
bool isGoalWord(std::string_view word);
bool isCostWord(std::string_view word);

}  // namespace mazelab
