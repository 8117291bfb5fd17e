#pragma once

#include <vector>

#include "formats/images/pixels.h"

namespace mazelab {

// An image reduced to four inks, and the part of it that counts.
class Picture {
 public:
  enum Ink : std::uint8_t { dark, light, red, green };

  // What is transparent lies on white.
  explicit Picture(const Pixels& pixels);

  Ink at(Point point) const {
    return static_cast<Ink>(inks_[(corner_.y + point.y) * pitch_ + corner_.x + point.x]);
  }
  Point size() const { return size_; }
  // Whether so much is neither dark nor light that this may be a photograph.
  bool isMurky() const { return isMurky_; }

  struct Box {
    Point first;
    Point last;
    std::size_t pixels = 0;
  };
  Box boxOf(Ink ink) const;
  void crop(const Box& box);
  // The share of the box's outline that has this ink.
  double shareOfOutline(const Box& box, Ink ink) const;

  // The numbers of columns and rows of the largest square cells that draw these walls.
  Point countCells(Ink wall) const;

 private:
  std::vector<std::uint8_t> inks_;
  int pitch_;
  Point corner_;
  Point size_;
  bool isMurky_;
};

}  // namespace mazelab
