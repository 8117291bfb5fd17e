# The module behind `mazelab/game`. To stay within 60 KB gzipped it is compiled apart from the engine: as one
# unit, for size, without unwinding and without glue.
file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cpp/game/*.cpp)
foreach(
  name IN
  ITEMS base/bytes base/concat grid/bit_rows grid/corners grid/extent grid/moves grid/regions search/contraction
        search/contraction_repair search/core_landmarks search/core_table search/frontier search/hierarchy
        search/hierarchy_search)
  list(APPEND sources ${PROJECT_SOURCE_DIR}/cpp/${name}.cpp)
endforeach()

add_executable(game ${sources} exports.cpp)
target_include_directories(game PRIVATE ${PROJECT_SOURCE_DIR}/cpp ${PROJECT_SOURCE_DIR}/cpp/include)
target_compile_features(game PRIVATE cxx_std_20)
target_compile_options(game PRIVATE -Os -DNDEBUG -msimd128 -ffp-contract=off)
set_target_properties(game PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} UNITY_BUILD ON
                                      UNITY_BUILD_BATCH_SIZE 0)
# Large functions compress better if Binaryen does not merge them into their only callers.
target_link_options(
  game PRIVATE -Os -Wno-version-check -msimd128 --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 -sMALLOC=emmalloc
  -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=256KB -sSTACK_SIZE=256KB
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=60)
