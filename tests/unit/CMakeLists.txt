# The layers that need no AST.

find_package(GTest REQUIRED)

add_executable(d3d12-unit-tests
  FactIndexTest.cpp JsonTest.cpp OptionsTest.cpp RangeTest.cpp SolverTest.cpp)
target_link_libraries(d3d12-unit-tests PRIVATE
  d3d12-checks clangTidy ${D3D12_TIDY_CLANG_LIBS} GTest::gmock_main)
# Optimizing GoogleTest's macros takes longer than running them.
target_compile_options(d3d12-unit-tests PRIVATE -O0)

add_test(NAME unit COMMAND d3d12-unit-tests)

find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
add_test(NAME layers COMMAND Python3::Interpreter -B -m unittest test_layers
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
