#include "formats/text/heights.h"
#include "kinds/hill/hill.h"
#include "kinds/hill/mountain.h"

namespace mazelab {
namespace {

std::unique_ptr<Puzzle> hillOf(MarkedGrid heights) {
  return std::make_unique<HillPuzzle>(std::move(heights));
}

constexpr Form forms[] = {
    {Form::Sort::cells,
     [](Source& source) { return looksLikeHeights(source) ? Confidence::shape : Confidence::none; },
     [](Source& source) { return hillOf(readHeights(source)); }},
};

constexpr Generator generators[] = {
    {"hill", [](generate::Recipe& recipe) { return hillOf(generate::mountain(recipe)); }, Hill::highest + 1},
};

}  // namespace

constinit const Kind hillKind{
    .name = "hill", .build = HillPuzzle::build, .forms = forms, .generators = generators};

}  // namespace mazelab
