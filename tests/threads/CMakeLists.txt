find_package(Threads REQUIRED)
target_compile_options(mazelab_kernel PUBLIC -fsanitize=thread)
target_link_options(mazelab_kernel PUBLIC -fsanitize=thread)

add_executable(shared_maps shared_maps.cpp)
target_link_libraries(shared_maps PRIVATE mazelab::engine Threads::Threads)
