#pragma once

#include <vector>

#include "formats/images/pixels.h"

namespace mazelab {

// Lets code that is written for rows serve columns too.
constexpr Point turnedIf(bool isTurned, Point point) { return isTurned ? Point{point.y, point.x} : point; }

// An image reduced to a few inks, and the part of it that counts.
class Picture {
 public:
  enum Ink : std::uint8_t { dark, light, red, green, blue };

  // What is transparent lies on white. Blue is an ink only as a spot beside a red or a green one, as walls
  // are often blue.
  explicit Picture(const Pixels& pixels);

  const Ink* row(int y) const { return &inks_[(corner_.y + y) * pitch_ + corner_.x]; }
  Ink at(Point point) const { return row(point.y)[point.x]; }
  Point size() const { return size_; }
  // Whether so much is neither dark nor light that this may be a photograph.
  bool isMurky() const { return isMurky_; }

  struct Box {
    Point first;
    Point last;
    std::size_t pixels = 0;

    Point size() const { return last - first + Point{1, 1}; }
  };
  Box whole() const { return {{0, 0}, size_ - Point{1, 1}}; }
  Box boxOf(Ink ink) const;
  void crop(const Box& box);
  // The share of the box's outline that has this ink.
  double shareOfOutline(const Box& box, Ink ink) const;

  // Turns the picture so that lines which fall by `slope` become level. It grows to keep its corners.
  void level(double slope, Ink background);

 private:
  void markBlueSpot(const Pixels& pixels);

  std::vector<Ink> inks_;
  int pitch_;
  Point corner_;
  Point size_;
  bool isMurky_;
};

}  // namespace mazelab
