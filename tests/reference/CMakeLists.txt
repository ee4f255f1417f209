# Added by reference/CMakeLists.txt. To run only these: scripts/test -R reference

find_package(GTest REQUIRED)
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
find_file(MIPGEN_TEST_DRIVER lvp_icd.${CMAKE_SYSTEM_PROCESSOR}.json PATHS /usr/share/vulkan/icd.d REQUIRED
  DOC "The Vulkan driver that the tests run on")

# `programs` is the folder with the build of mipgen under test, and the rest is the command.
function(add_reference_test name programs)
  add_test(NAME reference-${name} COMMAND ${ARGN})
  # ASan's usual quarantine, of 256 MB, would look like growing memory.
  set(environment "MIPGEN_BIN=${programs}" "VK_ICD_FILENAMES=${MIPGEN_TEST_DRIVER}"
    "BUILD_DIR=${CMAKE_BINARY_DIR}" ASAN_OPTIONS=quarantine_size_mb=4 PYTHONDONTWRITEBYTECODE=1)
  set_tests_properties(reference-${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 1200)
endfunction()

# Builds reference/ by itself with other OPTIONS, and runs the COMMAND on that build.
function(add_reference_build_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "OPTIONS;COMMAND")
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  add_reference_test(${name} "${folder}/bin" "${CMAKE_CTEST_COMMAND}"
    --build-and-test "${PROJECT_SOURCE_DIR}" "${folder}" --build-generator "${CMAKE_GENERATOR}" --build-noclean
    --build-options -DCMAKE_BUILD_TYPE=None -DCMAKE_COMPILE_WARNING_AS_ERROR=ON
      "-DCMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}" ${arg_OPTIONS}
    --test-command ${arg_COMMAND})
  # Among the longest tests, so they start early.
  set_tests_properties(reference-${name} PROPERTIES COST 200)
endfunction()

add_executable(mipgen-tests
  unit/DebugLayerTest.cpp
  unit/GenerateMipsTest.cpp
  unit/MipGeneratorTest.cpp
  unit/PixelsTest.cpp
  unit/ProofTest.cpp
  unit/ReleaseQueueTest.cpp)
target_link_libraries(mipgen-tests PRIVATE mipgen-fixed mipgen-support GTest::gtest_main)
# Optimizing GoogleTest's macros takes longer than running them.
target_compile_options(mipgen-tests PRIVATE -O0)

set(programs $<TARGET_FILE_DIR:mipgen>)
set(program_tests "${Python3_EXECUTABLE}" -m unittest discover -s "${CMAKE_CURRENT_SOURCE_DIR}/program")
add_reference_test(unit ${programs} mipgen-tests)
add_reference_test(program ${programs} ${program_tests})
add_reference_build_test(sanitizers
  OPTIONS -DMIPGEN_SANITIZE=ON
  COMMAND ${program_tests})
add_reference_build_test(wine
  OPTIONS "-DCMAKE_TOOLCHAIN_FILE=${PROJECT_SOURCE_DIR}/cmake/MinGW.cmake"
    "-DCMAKE_PROJECT_mipgen_INCLUDE=${CMAKE_CURRENT_SOURCE_DIR}/windows/StandIns.cmake"
  COMMAND "${PROJECT_SOURCE_DIR}/../scripts/with-wine" ${program_tests})
set_tests_properties(reference-wine PROPERTIES RESOURCE_LOCK wine)

add_test(NAME reference-shaders-are-current
  COMMAND "${CMAKE_COMMAND}" -DCHECK_ONLY=ON -P "${PROJECT_SOURCE_DIR}/cmake/CompileShaders.cmake")

add_test(NAME reference-bytecode COMMAND Python3::Interpreter -B -m unittest
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/bytecode")

if(TARGET d3d12-tidy)
  add_test(NAME reference-copy-fixture COMMAND ${copy_fixture})
  add_test(NAME reference-fix-fixture COMMAND ${fix_fixture})
  # If the change is intended, build the target mipgen-update.
  add_test(NAME reference-is-the-fixed-fixture
    COMMAND diff -u "${PROJECT_SOURCE_DIR}/mips/GenerateMips.cpp" "${fixed_fixture}")
  set_tests_properties(reference-copy-fixture reference-fix-fixture PROPERTIES FIXTURES_SETUP fixed-fixture)
  set_tests_properties(reference-fix-fixture PROPERTIES DEPENDS reference-copy-fixture)
  set_tests_properties(reference-is-the-fixed-fixture PROPERTIES FIXTURES_REQUIRED fixed-fixture)

  add_test(NAME reference-checks-are-silent
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/checks-are-silent" $<TARGET_FILE:d3d12-tidy> "${CMAKE_BINARY_DIR}")
endif()

if(TARGET d3d12-audit)
  add_test(NAME reference-needs-its-release-queue
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/needs-its-release-queue" $<TARGET_FILE:d3d12-audit>)
endif()
