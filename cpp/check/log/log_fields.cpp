#include "check/log/log_fields.h"

#include <cmath>

namespace mazelab {
namespace {

constexpr std::string_view separators = " \t\r,;:=|()[]{}<>\"'";

std::vector<std::string> fieldsOf(std::string_view line) {
  std::vector<std::string> fields;
  for (std::size_t start = line.find_first_not_of(separators); start != std::string_view::npos;) {
    const std::size_t end = std::min(line.find_first_of(separators, start), line.size());
    // The shaft of an arrow is no field.
    if (!line.substr(start).starts_with("->")) fields.emplace_back(line.substr(start, end - start));
    if (!fields.empty() && fields.back().ends_with('-') && line.substr(end).starts_with('>'))
      fields.back().pop_back();
    start = line.find_first_not_of(separators, end);
  }
  return fields;
}

}  // namespace

std::vector<FieldLine> fieldLinesOf(std::string_view text) {
  std::vector<FieldLine> lines;
  for (int number = 1; !text.empty(); ++number) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    if (auto fields = fieldsOf(text.substr(0, end)); !fields.empty())
      lines.push_back({number, std::move(fields)});
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

double numberIn(std::string_view field) {
  const bool isNegative = field.starts_with('-');
  field.remove_prefix(isNegative ? 1 : 0);
  double number = 0;
  double unit = 1;
  bool isFraction = false;
  for (const char symbol : field) {
    if (symbol == '.' && !isFraction) {
      isFraction = true;
    } else if (symbol >= '0' && symbol <= '9') {
      number = 10 * number + (symbol - '0');
      unit *= isFraction ? 10 : 1;
    } else {
      return std::nan("");
    }
  }
  return field.empty() || field == "." ? std::nan("") : (isNegative ? -number : number) / unit;
}

}  // namespace mazelab
