#include "kinds/graph/graph_puzzle.h"
#include "kinds/graph/reading/forms.h"
#include "kinds/graph/road_map.h"

namespace mazelab {
namespace {

template <bool (*isForm)(const SourceText&), Graph (*read)(SourceText&),
          Confidence confidence = Confidence::keyword>
constexpr Form formOf{
    Form::Sort::code, [](Source& source) { return isForm(source) ? confidence : Confidence::none; },
    [](Source& source) -> std::unique_ptr<Puzzle> { return std::make_unique<GraphPuzzle>(read(source)); }};

// Of two forms that both fit, the first reads.
constexpr Form forms[] = {
    formOf<isDimacs, readDimacs>,
    formOf<isGraphCode, readGraphCode>,
    formOf<isArrowText, readArrowText>,
    formOf<isEdgeTable, readEdgeTable, Confidence::shape>,
};

constexpr Generator generators[] = {
    {"roads",
     [](generate::Recipe& recipe) -> std::unique_ptr<Puzzle> {
       return std::make_unique<GraphPuzzle>(generate::roadMap(recipe));
     }},
};

}  // namespace

constinit const Kind graphKind{.name = "graph",
                               .build = GraphPuzzle::build,
                               .forms = forms,
                               .generators = generators,
                               .hasAlphabet = true};

}  // namespace mazelab
