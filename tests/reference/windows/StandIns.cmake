# Included in the Windows build of reference/. Links mipgen once more, with StandIns.c in front of the system.

add_executable(mipgen-stand-ins "${CMAKE_CURRENT_LIST_DIR}/StandIns.c" $<TARGET_OBJECTS:mipgen>)
target_link_libraries(mipgen-stand-ins PRIVATE mipgen-fixed mipgen-tool mipgen-support)
set_target_properties(mipgen-stand-ins PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
foreach(symbol CreateDXGIFactory1 D3D12CreateDevice D3D12GetDebugInterface K32GetProcessMemoryInfo
    __imp_CommandLineToArgvW __imp_CreateEventW __imp_GetProcAddress __imp_WaitForSingleObject)
  target_link_options(mipgen-stand-ins PRIVATE LINKER:--wrap=${symbol})
endforeach()
