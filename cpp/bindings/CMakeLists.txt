target_compile_options(mazelab_kernel PUBLIC -DNDEBUG -fwasm-exceptions -msimd128 PRIVATE -O3)
target_compile_options(mazelab_engine PUBLIC -Oz)

file(GLOB shared_sources CONFIGURE_DEPENDS shared/*.cpp)
add_library(shared_bindings OBJECT ${shared_sources})
target_link_libraries(shared_bindings PUBLIC mazelab::engine)
mazelab_precompile(shared_bindings <emscripten/bind.h>)

# A module holds the shared bindings, its own, and as much of the engine as those reach. exports.js keeps the names of
# its imports and exports, so that the whole module's JavaScript serves both.
function(add_module name sources)
  file(GLOB own_sources CONFIGURE_DEPENDS ${sources})
  add_executable(${name} ${own_sources})
  target_link_libraries(${name} PRIVATE shared_bindings)
  target_precompile_headers(${name} REUSE_FROM shared_bindings)
  set_target_properties(${name} PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_options(
    ${name} PRIVATE -Os -Wno-version-check -lembind -lexports.js -fwasm-exceptions -msimd128
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm
    -sALLOW_MEMORY_GROWTH -sMEMORY_GROWTH_GEOMETRIC_CAP=4MB -sINITIAL_HEAP=1MB -sSTACK_SIZE=1MB -sFILESYSTEM=0
    -sEXPORTED_RUNTIME_METHODS=HEAPU32,HEAPF64 -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT ${ARGN})
endfunction()

add_module(core core/*.cpp)
add_module(whole *.cpp --emit-tsd=whole.d.mts)
add_subdirectory(game)
