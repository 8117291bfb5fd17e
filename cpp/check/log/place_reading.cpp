#include "check/log/place_reading.h"

#include <cmath>

namespace mazelab {
namespace {

using Form = PlaceReading::Form;

// Stands for a coordinate that is missing or no whole number.
constexpr int nowhere = -(1 << 28);

int wholeNumberOf(double number) {
  return std::abs(number) < -nowhere && std::floor(number) == number ? static_cast<int>(number) : nowhere;
}

void addGridReadings(std::size_t columns, const Extent& extent, std::vector<PlaceReading>& readings) {
  // A border added round the board moves its origin to 1, and one taken off moves it to -1.
  for (const auto& [origin, ySign] : {std::pair{0, 1}, {1, 1}, {0, -1}, {-1, 1}}) {
    for (std::size_t first = 0; first < columns; ++first) {
      for (std::size_t second = first + 1; second < columns; ++second) {
        readings.push_back({Form::pair, second, first, origin, ySign});
        readings.push_back({Form::pair, first, second, origin, ySign});
      }
    }
  }
  const int width = extent.width();
  for (std::size_t column = 0; column < columns; ++column) {
    // The text of a board has a line feed after each row.
    for (const auto& [stride, origin] : {std::pair{width, 0}, {width + 1, 0}, {width + 2, 1}})
      readings.push_back({.form = Form::index, .column = column, .origin = origin, .stride = stride});
    readings.push_back(
        {.form = Form::index, .column = column, .stride = extent.height(), .isByColumns = true});
  }
}

}  // namespace

bool PlaceReading::suits(const Columns& columns) const {
  return std::max(column, yColumn) < (form == Form::text ? columns.texts.size() : columns.numbers.size());
}

bool PlaceReading::uses(std::size_t numberColumn) const {
  return (form != Form::text && numberColumn == column) || (form == Form::pair && numberColumn == yColumn);
}

Spot PlaceReading::spotOf(Entry entry, const Columns& columns, Course& course) const {
  if (form == Form::text) return course.spotNamed(columns.texts[column][entry]);
  const int number = wholeNumberOf(columns.numbers[column][entry]);
  if (form == Form::number) return course.spotNamed(concat({number}));
  if (form == Form::pair)
    return course.spotAt({number - origin, ySign * wholeNumberOf(columns.numbers[yColumn][entry]) - origin});
  const int along = (number % stride + stride) % stride;
  const int across = (number - along) / stride;
  return course.spotAt(isByColumns ? Point{across, along} : Point{along - origin, across - origin});
}

double PlaceReading::likelihood() const {
  // Half of a pair looks like an index that keeps to one row.
  return (form == Form::index ? 0.85 : 1) * (origin == 0 && ySign == 1 ? 1 : 0.97);
}

std::string PlaceReading::describe() const {
  if (form == Form::text || form == Form::number) return form == Form::text ? "names" : "numbers";
  if (form == Form::index) return concat({"indexes, ", stride, isByColumns ? " to a column" : " to a row"});
  return concat({column > yColumn ? "(row, column)" : "(x, y)", ySign < 0 ? " with y upwards" : "",
                 origin != 0 ? concat({" from ", origin}) : ""});
}

std::vector<PlaceReading> placeReadingsOf(const Columns& columns, const Course& course) {
  std::vector<PlaceReading> readings;
  if (course.extent() != nullptr) {
    addGridReadings(columns.numbers.size(), *course.extent(), readings);
    return readings;
  }
  for (std::size_t column = 0; column < columns.texts.size(); ++column)
    readings.push_back({Form::text, column});
  for (std::size_t column = 0; column < columns.numbers.size(); ++column)
    readings.push_back({Form::number, column});
  return readings;
}

}  // namespace mazelab
