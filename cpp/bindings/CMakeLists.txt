# Everything is compiled for size but the files that hold a search's or a reader's inner loop.
file(STRINGS hot_files.txt hot_files REGEX "\\.cpp$")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS hot_files.txt)
list(TRANSFORM hot_files PREPEND ${PROJECT_SOURCE_DIR}/cpp/)
set_source_files_properties(${hot_files} TARGET_DIRECTORY mazelab_engine PROPERTIES COMPILE_OPTIONS -O3)
target_compile_options(mazelab_engine PUBLIC -Oz -DNDEBUG -fwasm-exceptions -msimd128)

file(GLOB bindings CONFIGURE_DEPENDS *.cpp)
add_executable(glue ${bindings})
target_link_libraries(glue PRIVATE mazelab::engine)
set_target_properties(glue PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_options(
  glue PRIVATE -Os -Wno-version-check -lembind -fwasm-exceptions -msimd128
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm
  -sALLOW_MEMORY_GROWTH -sMEMORY_GROWTH_GEOMETRIC_CAP=4MB -sINITIAL_HEAP=1MB -sSTACK_SIZE=1MB -sFILESYSTEM=0
  -sEXPORTED_RUNTIME_METHODS=HEAPU32,HEAPF64 -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT --emit-tsd=glue.d.mts)
