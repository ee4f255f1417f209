# Runs programs before and after --fix. See docs/testing-execution.md.

find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
find_program(D3D12_TIDY_EXECUTION_CXX
  NAMES clang++-${LLVM_VERSION_MAJOR} clang++ REQUIRED
  DOC "The Clang that compiles the programs of the execution tests")

function(add_execution_test name script)
  add_test(NAME execution-${name}
    COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/${script}"
            --cxx "${D3D12_TIDY_EXECUTION_CXX}" ${ARGN})
  set_tests_properties(execution-${name} PROPERTIES LABELS execution)
endfunction()

foreach(profile leaks faults rewrites)
  add_execution_test(${profile} run_generated.py
    --tidy $<TARGET_FILE:d3d12-tidy> --profile ${profile} --count 500)
endforeach()
add_execution_test(insertions run_generated.py
  --tidy $<TARGET_FILE:d3d12-tidy> --profile rewrites --only-insert --count 500)
add_execution_test(traps run_traps.py --tidy $<TARGET_FILE:d3d12-tidy>)
add_execution_test(frames run_frames.py --audit $<TARGET_FILE:d3d12-audit> --count 300)
add_execution_test(owners run_owners.py --audit $<TARGET_FILE:d3d12-audit> --count 300)
add_execution_test(naive-rewrite run_naive.py)
add_execution_test(harness test_harness.py)

# The harness compiles the fakes itself. This target gives their flags to lint and to editors.
find_path(D3D12_TIDY_WSL_STUBS unknwn.h PATH_SUFFIXES wsl/stubs REQUIRED)
add_library(d3d12-execution-fakes OBJECT EXCLUDE_FROM_ALL
  fakes/Driver.cpp fakes/Functions.cpp fakes/Host.cpp fakes/Objects.cpp
  fakes/Recorder.cpp frames/Gpu.cpp)
target_include_directories(d3d12-execution-fakes SYSTEM PRIVATE "${D3D12_TIDY_WSL_STUBS}")
