target_compile_options(mazelab_engine PUBLIC -fsanitize=fuzzer-no-link)
# Parsing the standard library for each file would be half of the build.
target_precompile_headers(mazelab_engine PRIVATE <algorithm> <array> <cmath> <memory> <numeric> <optional> <span>
                          <string> <variant> <vector>)

foreach(target text decoded answers)
  add_executable(${target}_fuzzer ${target}_fuzzer.cpp)
  target_link_libraries(${target}_fuzzer PRIVATE mazelab::engine)
  target_link_options(${target}_fuzzer PRIVATE -fsanitize=fuzzer)
  target_precompile_headers(${target}_fuzzer REUSE_FROM mazelab_engine)
endforeach()
