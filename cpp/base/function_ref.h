#pragma once

#include <concepts>
#include <memory>
#include <type_traits>

namespace mazelab {

template <class Signature>
class FunctionRef;

// A borrowed callable, for parameters: it must not outlive the call that it is passed to.
template <class Result, class... Arguments>
class FunctionRef<Result(Arguments...)> {
 public:
  template <std::invocable<Arguments...> Callable>
    requires(!std::same_as<Callable, FunctionRef>)
  FunctionRef(const Callable& callable)
      : callable_(std::addressof(callable)), call_([](const void* target, Arguments... arguments) -> Result {
          return (*static_cast<const Callable*>(target))(arguments...);
        }) {}

  Result operator()(Arguments... arguments) const { return call_(callable_, arguments...); }

 private:
  const void* callable_;
  Result (*call_)(const void*, Arguments...);
};

}  // namespace mazelab
