#include "edge/debugging.h"

#include "edge/places.h"
#include "edge/solving.h"

namespace mazelab {
namespace {

constexpr std::array<std::string_view, 6> faultNames = {"wrong-start", "illegal-step", "missed-step",
                                                        "wrong-order", "wrong-cost",   "wrong-report"};

void require(bool holds) {
  if (!holds) fail("bad-log", {"the record of this run is damaged"});
}

template <class Items>
Items itemsOf(const Value& array) {
  require(array.as<Items>() != nullptr);
  return *array.as<Items>();
}

// Each entry is taken once at most, and each but a first one was queued by an earlier one that was taken.
void requireSound(const RecordedSearch& search, std::size_t lines) {
  const std::size_t entries = search.parents.size();
  require(!search.takes.empty() && search.lines.size() == entries);
  std::vector<bool> isTaken(entries);
  for (const Entry taken : search.takes) {
    require(taken < entries && !isTaken[taken]);
    isTaken[taken] = true;
  }
  for (Entry entry = 0; entry < entries; ++entry) {
    const Entry parent = search.parents[entry];
    require((parent == noEntry || (parent < entry && isTaken[parent])) && search.lines[entry] < lines);
  }
  require(std::max({search.takeLine, search.putLine, search.reportLine}) < lines);
  for (const auto& column : search.columns.numbers) require(column.size() == entries);
  for (const auto& column : search.columns.texts) require(column.size() == entries);
}

RecordedSearch toSearch(const Value& record) {
  const auto lineOf = [&](const char* name) {
    return static_cast<std::uint32_t>(record.integer(name, 0, 1 << 20).value_or(0));
  };
  RecordedSearch search{.frontier = std::string(record.text("frontier").value_or("")),
                        .isRecursive = record.text("discipline") == "recursion",
                        .parents = itemsOf<Value::Integers>(record["parents"]),
                        .lines = itemsOf<Value::Integers>(record["lines"]),
                        .takes = itemsOf<Value::Integers>(record["takes"]),
                        .takeLine = lineOf("takeLine"),
                        .putLine = lineOf("putLine"),
                        .reportLine = lineOf("reportLine"),
                        .isCut = record.flag("cut").value_or(false)};
  for (const Value& column : record["numbers"].items())
    search.columns.numbers.push_back(itemsOf<Value::Doubles>(column));
  for (const Value& column : record["texts"].items()) {
    std::vector<std::string>& texts = search.columns.texts.emplace_back();
    for (const Value& text : column.items()) texts.push_back(itemsOf<std::string>(text));
  }
  return search;
}

Value placeOrNull(const std::optional<PlaceName>& name) {
  if (!name) return {};
  const auto* point = std::get_if<Point>(&*name);
  return point != nullptr ? toValue(*point) : Value(std::get<std::string>(*name));
}

Value faultOrNull(const std::optional<WrongStep>& fault) {
  if (!fault) return {};
  Value record;
  record.set("kind", faultNames[static_cast<std::size_t>(fault->kind)])
      .set("step", fault->step)
      .set("line", fault->line.line)
      .set("from", placeOrNull(fault->from))
      .set("to", placeOrNull(fault->to))
      .set("reason", fault->reason);
  if (!fault->line.file.empty()) record.set("file", fault->line.file);
  return record;
}

}  // namespace

ProgramLog toProgramLog(const Value& record) {
  ProgramLog log{.isCut = record.flag("cut").value_or(false)};
  for (const Value& line : record["lines"].items())
    log.lines.push_back(
        {std::string(line.text("file").value_or("")), line.integer("line", 0, 1 << 30).value_or(0)});
  for (const Value& search : record["searches"].items())
    requireSound(log.searches.emplace_back(toSearch(search)), log.lines.size());
  return log;
}

Report toReport(const Value& report) {
  const auto numberOf = [&](const char* name) {
    const double* number = report[name].as<double>();
    return number != nullptr ? std::optional(*number) : std::nullopt;
  };
  return {report.flag("isRight").value_or(false), numberOf("given"), numberOf("expected")};
}

Value toValue(LogVerdict verdict) {
  Value record;
  record.set("reading", verdict.reading)
      .set("fit", verdict.fit)
      .set("fault", faultOrNull(verdict.fault))
      .set("doubt", faultOrNull(verdict.doubt))
      .set("remark", verdict.remark)
      .set("log", toValue(std::move(verdict.events)))
      .set("stepLines", std::move(verdict.stepLines));
  return record;
}

}  // namespace mazelab
