foreach(topic archive fetch_content install installed_sdk relaunch windows_target)
  add_workspace_test(package-${topic} -m unittest test_${topic})
endforeach()
# Among the longest tests, so they start early.
set_tests_properties(package-fetch_content package-windows_target PROPERTIES COST 200)

add_test(NAME package-wine
  COMMAND "${PROJECT_SOURCE_DIR}/scripts/with-wine" "${D3D12_TIDY_SYSTEM_PYTHON}" -B -m unittest test_wine
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
get_test_property(package-install ENVIRONMENT environment)
set_tests_properties(package-wine PROPERTIES ENVIRONMENT "${environment}" RESOURCE_LOCK wine TIMEOUT 1200)

add_test(NAME package-pack COMMAND "${CMAKE_COMMAND}" --build "${PROJECT_BINARY_DIR}" --target archive)
set_tests_properties(package-pack PROPERTIES FIXTURES_SETUP archive)
set_tests_properties(package-archive PROPERTIES FIXTURES_REQUIRED archive)

add_executable(d3d12-tidy-as-on-windows "${PROJECT_SOURCE_DIR}/tools/tidy/Main.cpp" RereadCommandLine.cpp)
target_compile_definitions(d3d12-tidy-as-on-windows PRIVATE
  D3D12_TIDY_AS_ON_WINDOWS D3D12_TIDY_VERSION="${PROJECT_VERSION}")
target_link_libraries(d3d12-tidy-as-on-windows PRIVATE d3d12-checks d3d12-resource-dir clangTidyMain)
target_link_options(d3d12-tidy-as-on-windows PRIVATE LINKER:--wrap=_ZN5clang4tidy13clangTidyMainEiPPKc)
set_target_properties(d3d12-tidy-as-on-windows PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

# The audit's own objects, but for its entry or its answer to which system it runs on.
find_package(GTest REQUIRED)
find_package(pugixml REQUIRED)
set(objects "$<TARGET_OBJECTS:d3d12-audit>")
add_executable(d3d12-audit-as-on-windows HostIsWindows.cpp "$<FILTER:${objects},EXCLUDE,/Host[.]cpp>")
add_executable(d3d12-audit-path-tests WindowsPathsTest.cpp "$<FILTER:${objects},EXCLUDE,/Main[.]cpp>")
target_link_libraries(d3d12-audit-path-tests PRIVATE GTest::gtest_main)
foreach(program d3d12-audit-as-on-windows d3d12-audit-path-tests)
  add_dependencies(${program} d3d12-audit)
  target_link_libraries(${program} PRIVATE
    d3d12-checks d3d12-resource-dir clangTidy ${D3D12_TIDY_CLANG_LIBS} pugixml::pugixml)
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
endforeach()
add_test(NAME package-windows_paths COMMAND d3d12-audit-path-tests)
