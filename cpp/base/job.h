#pragma once

#include <coroutine>
#include <cstdint>
#include <limits>
#include <utility>

namespace mazelab {

// Work is counted, not timed, so that the same calls give the same results on every machine. A unit is about
// what it takes to expand one cell.
using Work = std::int64_t;
inline constexpr Work unlimitedWork = std::numeric_limits<Work>::max();

// A long computation that runs in slices, written as a coroutine. `co_yield work` reports work done, and
// pauses if the budget is spent. `co_yield job` runs another job to its end.
class [[nodiscard]] Job {
 public:
  struct promise_type;

  // A job with nothing to do.
  Job() = default;
  Job(Job&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  Job& operator=(Job other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Job() {
    if (handle_) handle_.destroy();
  }

  bool isDone() const { return !handle_; }
  // Works until the job is done, which it returns, or the budget has fallen to 0 or below.
  bool advance(Work& budget);
  void finish() {
    Work budget = unlimitedWork;
    advance(budget);
  }

 private:
  explicit Job(std::coroutine_handle<promise_type> handle) : handle_(handle) {}

  std::coroutine_handle<promise_type> handle_;
};

struct Job::promise_type {
  struct Pause : std::suspend_always {
    bool skipped;
    bool await_ready() const noexcept { return skipped; }
  };

  Job get_return_object() { return Job(std::coroutine_handle<promise_type>::from_promise(*this)); }
  std::suspend_always initial_suspend() noexcept { return {}; }
  std::suspend_always final_suspend() noexcept { return {}; }
  void return_void() {}
  void unhandled_exception() { throw; }

  Pause yield_value(Work done) { return {{}, (*budget -= done) > 0}; }
  std::suspend_always yield_value(Job job) {
    inner = std::move(job);
    return {};
  }

  Work* budget = nullptr;
  Job inner;
};

inline bool Job::advance(Work& budget) {
  for (; handle_ && !handle_.done(); handle_.resume()) {
    promise_type& promise = handle_.promise();
    if (!promise.inner.advance(budget) || budget <= 0) return false;
    promise.budget = &budget;
  }
  *this = {};
  return true;
}

}  // namespace mazelab
