find_package(benchmark REQUIRED)

# One program for each file.
file(GLOB programs CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS programs)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_include_directories(${name} PRIVATE .)
  target_link_libraries(${name} PRIVATE mazelab::engine benchmark::benchmark_main)
endforeach()
