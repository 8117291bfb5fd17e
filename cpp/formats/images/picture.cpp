#include "formats/images/picture.h"

#include <algorithm>
#include <cmath>

namespace mazelab {
namespace {

constexpr std::uint8_t redMark = 254;
constexpr std::uint8_t greenMark = 255;

// A brightness up to 253, or one of the two marks.
std::uint8_t shadeOf(const std::uint8_t* rgba) {
  const int alpha = rgba[3];
  const int red = rgba[0];
  const int green = rgba[1];
  const int blue = rgba[2];
  if (alpha > 127 && red > 170 && green < 80 && blue < 80) return redMark;
  if (alpha > 127 && green > 120 && red < 100 && blue < 100) return greenMark;
  const int brightness = (76 * red + 149 * green + 29 * blue) >> 8;
  return 253 - (253 - brightness) * alpha / 255;
}

bool isBlue(const std::uint8_t* rgba) {
  return rgba[3] > 127 && rgba[2] > 170 && rgba[0] < 90 && rgba[1] + 60 < rgba[2];
}

}  // namespace

Picture::Picture(const Pixels& pixels) : size_(pixels.size) {
  pitch_ = size_.x;
  const std::int64_t count = std::int64_t{size_.x} * size_.y;
  if (count == 0 || count > mostPixels || std::ssize(pixels.rgba) != 4 * count) {
    fail("bad-image", {"an image needs four bytes for each of its pixels"});
  }
  inks_.resize(count);
  const std::uint8_t* pixel = pixels.rgba.data();
  int darkest = 255;
  int lightest = 0;
  std::size_t marks[2] = {};
  // Each pixel holds its shade until the darkest and the lightest are known.
  for (Ink& ink : inks_) {
    ink = static_cast<Ink>(shadeOf(pixel));
    pixel += 4;
    if (ink >= redMark) ++marks[ink - redMark];
    if (ink < darkest && ink < redMark) darkest = ink;
    if (ink > lightest && ink < redMark) lightest = ink;
  }
  // A picture with no other dark colour has red or green walls.
  const bool isFlat = lightest - darkest < 32;
  const int wallMark = isFlat && darkest > 127 ? (marks[0] > marks[1] ? redMark : greenMark) : -1;
  const int middle = isFlat ? 127 : (darkest + lightest) / 2;
  const int band = (lightest - darkest) / 4;
  std::int64_t murky = 0;
  for (Ink& ink : inks_) {
    murky += ink > middle - band && ink < middle + band ? 1 : 0;
    ink = ink == wallMark || ink <= middle ? dark : ink == redMark ? red : ink == greenMark ? green : light;
  }
  isMurky_ = 3 * murky > count;
  if ((marks[0] > 0) != (marks[1] > 0)) markBlueSpot(pixels);
}

Picture::Box Picture::boxOf(Ink ink) const {
  Box box{size_, {-1, -1}};
  for (int y = 0; y < size_.y; ++y) {
    const Ink* const inks = row(y);
    for (int x = 0; x < size_.x; ++x) {
      if (inks[x] != ink) continue;
      if (box.pixels++ == 0) box.first.y = y;
      if (x < box.first.x) box.first.x = x;
      if (x > box.last.x) box.last.x = x;
      box.last.y = y;
    }
  }
  return box;
}

void Picture::crop(const Box& box) {
  corner_ = corner_ + box.first;
  size_ = box.size();
}

double Picture::shareOfOutline(const Box& box, Ink ink) const {
  int count = 0;
  for (int x = box.first.x; x <= box.last.x; ++x)
    count += (at({x, box.first.y}) == ink) + (at({x, box.last.y}) == ink);
  for (int y = box.first.y; y <= box.last.y; ++y)
    count += (at({box.first.x, y}) == ink) + (at({box.last.x, y}) == ink);
  return count / (2.0 * (box.last.x - box.first.x + box.last.y - box.first.y + 2));
}

void Picture::markBlueSpot(const Pixels& pixels) {
  Box spot{size_, {-1, -1}};
  for (int y = 0, at = 0; y < size_.y; ++y) {
    for (int x = 0; x < size_.x; ++x, ++at) {
      if (!isBlue(&pixels.rgba[4 * std::size_t(at)])) continue;
      spot.first = {std::min(spot.first.x, x), std::min(spot.first.y, y)};
      spot.last = {std::max(spot.last.x, x), y};
    }
  }
  if (3 * spot.size().x > size_.x + 2 || 3 * spot.size().y > size_.y + 2) return;
  for (int y = spot.first.y; y <= spot.last.y; ++y) {
    for (int at = y * pitch_ + spot.first.x; at <= y * pitch_ + spot.last.x; ++at) {
      if (isBlue(&pixels.rgba[4 * std::size_t(at)])) inks_[at] = blue;
    }
  }
}

void Picture::level(double slope, Ink background) {
  const double cosine = 1 / std::sqrt(1 + slope * slope);
  const double sine = slope * cosine;
  const Point size{size_.x + static_cast<int>(std::abs(sine) * size_.y) + 2,
                   size_.y + static_cast<int>(std::abs(sine) * size_.x) + 2};
  std::vector<Ink> inks(std::size_t(size.x) * size.y, background);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const double across = x + 0.5 - size.x / 2.0;
      const double down = y + 0.5 - size.y / 2.0;
      const double fromX = across * cosine - down * sine + size_.x / 2.0;
      const double fromY = across * sine + down * cosine + size_.y / 2.0;
      if (fromX < 0 || fromY < 0 || fromX >= size_.x || fromY >= size_.y) continue;
      inks[y * size.x + x] = at({static_cast<int>(fromX), static_cast<int>(fromY)});
    }
  }
  inks_ = std::move(inks);
  corner_ = {};
  size_ = size;
  pitch_ = size.x;
}

}  // namespace mazelab
