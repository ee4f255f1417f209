add_library(d3d12-resource-dir STATIC common/ResourceDir.cpp)
target_link_libraries(d3d12-resource-dir PUBLIC d3d12-llvm-headers)
target_compile_definitions(d3d12-resource-dir PRIVATE
  D3D12_TIDY_RESOURCE_DIR="${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}")

add_executable(d3d12-tidy tidy/Main.cpp)
target_link_libraries(d3d12-tidy PRIVATE d3d12-checks d3d12-resource-dir clangTidyMain)
target_compile_definitions(d3d12-tidy PRIVATE D3D12_TIDY_VERSION="${PROJECT_VERSION}")

if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/audit/CMakeLists.txt")
  add_subdirectory(audit)
endif()
