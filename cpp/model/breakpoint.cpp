#include "model/breakpoint.h"

#include <set>

namespace mazelab {
namespace {

class BreakpointObserver final : public Observer {
 public:
  explicit BreakpointObserver(const Breakpoint& breakpoint) : breakpoint_(breakpoint) {}

  void enter(const Space& space) override { space_ = &space; }

  bool beginRound(Cost /*bound*/) override {
    reached_.clear();
    return true;
  }

  void reach(State state, Cost /*cost*/, Cost /*estimate*/, State /*parent*/) override {
    if (space_->placeOf(state) != breakpoint_.place) return;
    note(reached_.insert(state).second ? Breakpoint::Event::reached : Breakpoint::Event::improved);
  }

  Order expand(State state, Cost /*cost*/, State /*parent*/) override {
    ++step_;
    if (space_->placeOf(state) == breakpoint_.place) note(Breakpoint::Event::expanded);
    return hit ? Order::stop : Order::proceed;
  }

  std::optional<std::uint64_t> hit;

 private:
  void note(Breakpoint::Event event) {
    if (!hit && event == breakpoint_.event && step_ >= breakpoint_.fromStep) hit = step_;
  }

  Breakpoint breakpoint_;
  const Space* space_ = nullptr;
  std::uint64_t step_ = 0;
  std::set<State> reached_;
};

}  // namespace

std::optional<std::uint64_t> stepOf(Searcher& searcher, const Request& request,
                                    const Breakpoint& breakpoint) {
  BreakpointObserver observer(breakpoint);
  Solver& solver = searcher.solver();
  const Solver::Plan plan = solver.plan(request);
  finish(plan.method.begin(*plan.space, plan.space->starts, solver.scratch, observer));
  return observer.hit;
}

}  // namespace mazelab
