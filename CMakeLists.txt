cmake_minimum_required(VERSION 3.21)
project(mazelab LANGUAGES CXX)

option(MAZELAB_TESTS "Build the engine's tests" OFF)
option(MAZELAB_BENCHMARKS "Build the native benchmarks" OFF)
option(MAZELAB_FUZZERS "Build the libFuzzer targets, with Clang" OFF)
option(MAZELAB_SANITIZE "Build with address and undefined-behaviour sanitizers" OFF)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
  find_program(CCACHE ccache)
  if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
  endif()
endif()

# Parsing the standard library for each file would be most of the build.
function(mazelab_precompile target)
  target_precompile_headers(${target} PRIVATE <algorithm> <array> <cmath> <memory> <numeric> <optional> <span>
                            <string> <variant> <vector> ${ARGN})
  target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endfunction()

# The kernel holds the inner loops. In WebAssembly it alone is compiled for speed, and the rest for size.
file(GLOB kernel_sources CONFIGURE_DEPENDS cpp/search/*.cpp cpp/grid/*.cpp cpp/kinds/rat/forager/*.cpp)
file(GLOB_RECURSE other_kernel_sources CONFIGURE_DEPENDS cpp/*_kernel.cpp)
list(APPEND kernel_sources ${other_kernel_sources} ${PROJECT_SOURCE_DIR}/cpp/base/bytes.cpp)
file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS cpp/*.cpp)
list(FILTER engine_sources EXCLUDE REGEX "/cpp/bindings/")
list(REMOVE_ITEM engine_sources ${kernel_sources})

add_library(mazelab_kernel OBJECT ${kernel_sources})
target_include_directories(mazelab_kernel PUBLIC cpp cpp/include)
target_compile_features(mazelab_kernel PUBLIC cxx_std_20)
# A fused multiply-add rounds differently, and results must be the same in every build.
target_compile_options(mazelab_kernel PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)
mazelab_precompile(mazelab_kernel)

add_library(mazelab_engine STATIC ${engine_sources})
add_library(mazelab::engine ALIAS mazelab_engine)
target_link_libraries(mazelab_engine PUBLIC mazelab_kernel)
mazelab_precompile(mazelab_engine)

if(MAZELAB_SANITIZE)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_options(mazelab_kernel PUBLIC ${sanitizers} -D_GLIBCXX_ASSERTIONS)
  target_link_options(mazelab_kernel PUBLIC ${sanitizers})
endif()

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(cpp/bindings)
endif()
if(MAZELAB_TESTS)
  enable_testing()
  add_subdirectory(tests/cpp)
endif()
if(MAZELAB_FUZZERS)
  add_subdirectory(tests/fuzz)
endif()
if(MAZELAB_BENCHMARKS)
  add_subdirectory(tests/bench)
  add_subdirectory(tools/rat)
endif()
