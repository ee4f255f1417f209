# Debian's own Python, which has the modules of Debian's packages.
find_program(D3D12_TIDY_SYSTEM_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH REQUIRED)

# A test that runs Python with these arguments, in the calling folder, and can import workspace.py.
function(add_workspace_test name)
  add_test(NAME ${name} COMMAND "${D3D12_TIDY_SYSTEM_PYTHON}" -B ${ARGN}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set(environment "PYTHONPATH=${CMAKE_CURRENT_FUNCTION_LIST_DIR}"
    "BUILD_DIR=${PROJECT_BINARY_DIR}" "LLVM_VERSION=${LLVM_VERSION_MAJOR}")
  set_tests_properties(${name} PROPERTIES TIMEOUT 1200 ENVIRONMENT "${environment}")
endfunction()
