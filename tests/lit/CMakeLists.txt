# Runs the checks as a user would, on the real headers. See README.md here.

find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
find_program(D3D12_TIDY_LIT NAMES lit lit.py NAMES_PER_DIR REQUIRED
  HINTS "${LLVM_TOOLS_BINARY_DIR}" "${LLVM_INSTALL_PREFIX}/build/utils/lit")
find_path(D3D12_TIDY_WSL_STUBS unknwn.h PATH_SUFFIXES wsl/stubs REQUIRED)
find_path(D3D12_TIDY_DIRECTX_INCLUDE d3dx12.h PATH_SUFFIXES directx REQUIRED)
find_path(D3D12_TIDY_IMGUI_INCLUDE imgui.h PATH_SUFFIXES imgui REQUIRED)
find_path(D3D12_TIDY_IMGUI_EXAMPLES example_win32_directx12/main.cpp
  PATHS /usr/share/doc/libimgui-dev/examples REQUIRED)

# Outputs are below this folder, and must not inherit the project's own lint settings.
configure_file(.clang-tidy .clang-tidy COPYONLY)

add_test(NAME lit
  COMMAND Python3::Interpreter -B "${D3D12_TIDY_LIT}" --succinct --verbose
    "-Doutput=${CMAKE_CURRENT_BINARY_DIR}"
    "-Dllvm_tools=${LLVM_TOOLS_BINARY_DIR}"
    "-Dtidy=$<TARGET_FILE:d3d12-tidy>"
    "-Dplugin=$<TARGET_FILE:d3d12-tidy-plugin>"
    "-Dwsl_stubs=${D3D12_TIDY_WSL_STUBS}"
    "-Ddirectx=${D3D12_TIDY_DIRECTX_INCLUDE}"
    "-Dimgui=${D3D12_TIDY_IMGUI_INCLUDE}"
    "-Dimgui_examples=${D3D12_TIDY_IMGUI_EXAMPLES}"
    "${CMAKE_CURRENT_SOURCE_DIR}")
set_tests_properties(lit PROPERTIES TIMEOUT 1200)
