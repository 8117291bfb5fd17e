#include "formats/maps/scenarios.h"

namespace mazelab {
namespace {

constexpr std::size_t mostScenarios = 100'000;

std::string_view takeLastField(std::string_view& rest) {
  const std::size_t start = rest.find_last_of(" \t") + 1;
  const std::string_view field = rest.substr(start);
  rest = trimmed(rest.substr(0, start));
  return field;
}

std::optional<double> decimalNumber(std::string_view text) {
  const std::optional<int> whole = wholeNumber(takeUntil(text, ".,"));
  double digits = whole.value_or(-1);
  double scale = 1;
  for (const char digit : text.substr(0, 9)) {
    if (!isDigit(digit)) return std::nullopt;
    digits = digits * 10 + (digit - '0');
    scale *= 10;
  }
  return whole >= 0 ? std::optional(digits / scale) : std::nullopt;
}

// Nothing where the line is no query. It is read from its end, as a map's name may have spaces in it.
std::optional<Scenario> scenarioOn(const Line& line) {
  std::string_view rest = trimmed(line.text);
  const std::optional<double> length = decimalNumber(takeLastField(rest));
  std::array<int, 7> numbers{};
  for (int& number : numbers) {
    number =
        wholeNumber(&number == &numbers.back() ? takeUntil(rest, " \t") : takeLastField(rest)).value_or(-1);
    if (number < 0) return {};
  }
  const auto [goalY, goalX, startY, startX, height, width, bucket] = numbers;
  if (!length || !std::ranges::any_of(rest, isLower) || rest.size() > 1000) return {};
  return Scenario{line.start.line, bucket, std::string(trimmed(rest)), {width, height}, {startX, startY},
                  {goalX, goalY},  *length};
}

const Line* firstScenario(const SourceText& source) {
  for (const Line& line : source.firstLines()) {
    if (line.text.size() < 1000 && scenarioOn(line)) return &line;
  }
  return nullptr;
}

}  // namespace

bool isScenarioList(const SourceText& source) { return firstScenario(source) != nullptr; }

void refuseScenarioList(const SourceText& source) {
  const Line& line = *firstScenario(source);
  fail("scenarios",
       {"these are queries for the map ", inQuotes(scenarioOn(line)->map), ": open them with that map"},
       line.start);
}

std::vector<Scenario> readScenarios(std::string_view text) {
  const ReadOptions options;
  const SourceText source(text, options);
  const Line* first = firstScenario(source);
  std::vector<Scenario> scenarios;
  for (const Line& line : source.lines) {
    // Above the first query are the version and perhaps a title, which begin with no digit.
    if (line.text.empty() || (first != nullptr && &line < first && !isDigit(trimmed(line.text)[0]))) continue;
    std::optional<Scenario> scenario = scenarioOn(line);
    if (!scenario) {
      fail("syntax", {"expected a query: bucket, map, width, height, start x and y, goal x and y, length"},
           line.start);
    }
    if (scenarios.size() == mostScenarios)
      fail("too-large", {"this list is over the limit of 100,000 queries"}, line.start);
    scenarios.push_back(std::move(*scenario));
  }
  return scenarios;
}

}  // namespace mazelab
