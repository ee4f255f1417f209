# Runs d3d12-audit as a user would, on projects in temporary folders.

find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
find_program(D3D12_TIDY_EXECUTION_CXX NAMES clang++-${LLVM_VERSION_MAJOR} clang++ REQUIRED)

file(GLOB modules CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" test_*.py)
list(TRANSFORM modules REPLACE "^test_(.*)\\.py$" "\\1")
foreach(topic IN LISTS modules)
  add_test(NAME audit-${topic}
    COMMAND Python3::Interpreter -B -m unittest test_${topic}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties(audit-${topic} PROPERTIES LABELS audit ENVIRONMENT
    "AUDIT=$<TARGET_FILE:d3d12-audit>;CLANGXX=${D3D12_TIDY_EXECUTION_CXX};LLVM_VERSION=${LLVM_VERSION_MAJOR}")
endforeach()
set_tests_properties(audit-cases PROPERTIES COST 500)
