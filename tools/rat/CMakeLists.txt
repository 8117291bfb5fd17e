foreach(name rat_train rat_evaluate)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE mazelab::engine)
endforeach()
