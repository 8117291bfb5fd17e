# The tests link the same engine, and have no use for coverage of their own code.
foreach(library mazelab_kernel mazelab_engine)
  target_compile_options(${library} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()

foreach(target text decoded answers)
  add_executable(${target}_fuzzer ${target}_fuzzer.cpp)
  target_link_libraries(${target}_fuzzer PRIVATE mazelab::engine)
  target_compile_options(${target}_fuzzer PRIVATE -fsanitize=fuzzer)
  target_link_options(${target}_fuzzer PRIVATE -fsanitize=fuzzer)
endforeach()
