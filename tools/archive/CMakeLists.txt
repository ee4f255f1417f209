# The target 'archive': d3d12-audit and d3d12-tidy for a Linux that has only its
# C library. They are the objects of the ordinary build, linked once more.

# Files and not targets, since Debian's targets lead to the shared LLVM.
file(GLOB llvm_archives "${LLVM_LIBRARY_DIR}/libclang*.a" "${LLVM_LIBRARY_DIR}/libLLVM*.a")

add_library(d3d12-archive-support OBJECT EXCLUDE_FROM_ALL OlderGlibc.cpp WithoutZ3.cpp)
target_link_libraries(d3d12-archive-support PRIVATE d3d12-llvm-headers)

foreach(tool d3d12-audit d3d12-tidy)
  add_executable(${tool}-static EXCLUDE_FROM_ALL $<TARGET_OBJECTS:${tool}>)
  target_link_libraries(${tool}-static PRIVATE d3d12-archive-support d3d12-checks d3d12-resource-dir
    "$<LINK_GROUP:RESCAN,${llvm_archives}>" -l:libpugixml.a -l:libz.a -l:libzstd.a)
  # The C library stays shared, since iconv loads the system's own converters.
  target_link_options(${tool}-static PRIVATE -static-libstdc++ -static-libgcc -s LINKER:--gc-sections)
  set_target_properties(${tool}-static PROPERTIES OUTPUT_NAME ${tool} SKIP_BUILD_RPATH ON
    RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/bin")
endforeach()

set(archive "${PROJECT_BINARY_DIR}/d3d12-tidy-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}.tar.gz")
file(GLOB_RECURSE texts "${PROJECT_SOURCE_DIR}/docs/*" "${PROJECT_SOURCE_DIR}/cmake/*")
add_custom_command(OUTPUT "${archive}"
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/pack" "${archive}" "${CMAKE_CURRENT_BINARY_DIR}/bin"
    "${PROJECT_BINARY_DIR}/package" "${llvm_resources}"
  DEPENDS d3d12-audit-static d3d12-tidy-static pack "${PROJECT_SOURCE_DIR}/README.md" ${texts}
  COMMENT "Packing ${archive}"
  VERBATIM)
add_custom_target(archive DEPENDS "${archive}")
