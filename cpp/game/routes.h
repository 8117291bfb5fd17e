#pragma once

#include "game/path.h"
#include "search/contraction.h"

namespace mazelab::game {

// The steps that each link of a hierarchy of corners stands for. An edge is a leg. A shortcut is spelt out
// beforehand, as following its halves down to the legs would wait for memory at every level.
class Routes {
 public:
  // Borrows the graph.
  explicit Routes(const Contraction& graph) : graph_(graph) {}

  // For the graph's next edge.
  void addLeg(Leg leg) { legs_.push_back(leg); }
  Leg legOf(Link edge) const { return legs_[edge / 2]; }
  // Spells out the shortcuts that the graph has gained since the last call.
  Job catchUp();
  void walk(std::span<const Link> links, Path& path) const;

 private:
  // Bounds the memory of a shortcut. A longer one is walked by its halves.
  static constexpr std::size_t mostStrides = 128;

  // Empty for a long shortcut.
  std::span<const Stride> stridesOf(Link shortcut) const {
    const std::uint32_t* const bounds = &bounds_[(shortcut - firstShortcut) / 2];
    return {strides_.data() + bounds[0], strides_.data() + bounds[1]};
  }
  void walk(Link link, Path& path) const;
  Stride* spell(Link link, Stride* out) const;

  const Contraction& graph_;
  std::vector<Leg> legs_;
  std::vector<Stride> strides_;
  std::vector<std::uint32_t> bounds_{0};
};

}  // namespace mazelab::game
