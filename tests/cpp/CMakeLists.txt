find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

# The frameworks' headers are compiled once, for all the suites.
add_library(test_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
target_include_directories(test_headers PUBLIC .)
target_compile_definitions(test_headers PUBLIC FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
target_link_libraries(test_headers PUBLIC mazelab::engine GTest::gtest_main GTest::gmock rapidcheck)
mazelab_precompile(test_headers <gmock/gmock.h> <gtest/gtest.h> <rapidcheck/gtest.h>)

# One program for each folder, so that work on one part builds only its own tests.
file(GLOB suites LIST_DIRECTORIES true CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
foreach(suite IN LISTS suites)
  file(GLOB sources CONFIGURE_DEPENDS ${suite}/*_test.cpp)
  if(sources)
    add_executable(${suite}_tests ${sources})
    target_link_libraries(${suite}_tests PRIVATE test_headers)
    target_precompile_headers(${suite}_tests REUSE_FROM test_headers)
    add_test(NAME ${suite} COMMAND ${suite}_tests)
    set_tests_properties(${suite} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=2022")
  endif()
endforeach()
