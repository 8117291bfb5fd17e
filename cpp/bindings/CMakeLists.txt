target_compile_options(mazelab_kernel PUBLIC -DNDEBUG -fwasm-exceptions -msimd128 PRIVATE -O3)
target_compile_options(mazelab_engine PUBLIC -Oz)

file(GLOB bindings CONFIGURE_DEPENDS *.cpp)
add_executable(glue ${bindings})
target_link_libraries(glue PRIVATE mazelab::engine)
mazelab_precompile(glue <emscripten/bind.h>)
set_target_properties(glue PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_options(
  glue PRIVATE -Os -Wno-version-check -lembind -fwasm-exceptions -msimd128
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm
  -sALLOW_MEMORY_GROWTH -sMEMORY_GROWTH_GEOMETRIC_CAP=4MB -sINITIAL_HEAP=1MB -sSTACK_SIZE=1MB -sFILESYSTEM=0
  -sEXPORTED_RUNTIME_METHODS=HEAPU32,HEAPF64 -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT --emit-tsd=glue.d.mts)
