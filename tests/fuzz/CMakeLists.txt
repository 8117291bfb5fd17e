target_compile_options(mazelab_kernel PUBLIC -fsanitize=fuzzer-no-link)

foreach(target text decoded answers)
  add_executable(${target}_fuzzer ${target}_fuzzer.cpp)
  target_link_libraries(${target}_fuzzer PRIVATE mazelab::engine)
  target_link_options(${target}_fuzzer PRIVATE -fsanitize=fuzzer)
endforeach()
