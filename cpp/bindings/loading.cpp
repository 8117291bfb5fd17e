// The whole module's kinds and readers.
#include "bindings/expose.h"
#include "edge/graphs.h"
#include "edge/options.h"
#include "edge/reading.h"
#include "kinds/ladder/word_index.h"
#include "mazelab/load.h"

namespace mazelab {

const Catalogue& moduleKinds() { return allKinds; }

std::unique_ptr<Puzzle> readInModule(std::string_view text, const Value& options, Reading& reading) {
  const ReadOptions typed = toReadOptions(options);
  const Value& data = options["data"];
  LoadedPuzzle loaded = data.isNull()                 ? loadPuzzle(text, typed)
                        : data["statements"].isNull() ? loadDecoded(toDecoded(data), typed)
                                                      : loadDot(toDotGraph(data), typed);
  reading = std::move(loaded.reading);
  return std::move(loaded.puzzle);
}

namespace {

Value scenarios(const Value& utf8) {
  Value list = Value::list();
  for (const Scenario& scenario : readScenarios(textOf(utf8))) list.push(toValue(scenario));
  return list;
}

Value useWords(const Value& options) {
  useBuiltInWords(options.text("words").value_or(""));
  return {};
}

Value declaredOptions(const Value& /*options*/) { return describeOptions(); }

}  // namespace

EMSCRIPTEN_BINDINGS(loading) {
  emscripten::function("scenarios", &onData<scenarios>);
  emscripten::function("useWords", &onData<useWords>);
  emscripten::function("declaredOptions", &onData<declaredOptions>);
}

}  // namespace mazelab
