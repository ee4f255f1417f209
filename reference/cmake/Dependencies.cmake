# The targets mipgen-d3d12, mipgen-stb and mipgen-cli11. Header-only libraries are taken from the system
# where it has them, and downloaded otherwise.

include(FetchContent)

# Sets `result` to the folder that holds `header`. `subfolder` is that folder within the repository.
function(mipgen_find_headers result name header repository revision subfolder)
  string(TOUPPER "MIPGEN_${name}_INCLUDE_DIR" cached)
  find_path(${cached} "${header}" PATH_SUFFIXES ${name} NO_CMAKE_FIND_ROOT_PATH)
  if(${cached})
    set(${result} "${${cached}}" PARENT_SCOPE)
    return()
  endif()
  message(STATUS "${header} is not installed: downloading ${repository}")
  # SOURCE_SUBDIR names a folder without a CMakeLists.txt, since only the headers are wanted.
  FetchContent_Declare(${name} GIT_REPOSITORY "${repository}" GIT_TAG "${revision}" SOURCE_SUBDIR headers-only)
  FetchContent_MakeAvailable(${name})
  set(${result} "${${name}_SOURCE_DIR}/${subfolder}" PARENT_SCOPE)
endfunction()

# Offers the named subfolders of `folder` to `target`. A cross compiler gets copies, because the rest of
# the host's include folder would shadow its own C library.
function(mipgen_use_headers target folder)
  if(CMAKE_CROSSCOMPILING)
    list(TRANSFORM ARGN PREPEND "${folder}/")
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/include")
    file(COPY ${ARGN} DESTINATION "${folder}")
  endif()
  target_include_directories(${target} SYSTEM INTERFACE "${folder}")
endfunction()

add_library(mipgen-stb INTERFACE)
mipgen_find_headers(stb_dir stb stb_image.h
  https://github.com/nothings/stb.git f0569113c93ad095470c54bf34a17b36646bbbb5 .)
mipgen_use_headers(mipgen-stb "${stb_dir}" stb_image.h stb_image_write.h)

add_library(mipgen-cli11 INTERFACE)
mipgen_find_headers(cli11_dir cli11 CLI/CLI.hpp https://github.com/CLIUtils/CLI11.git v2.1.2 include)
mipgen_use_headers(mipgen-cli11 "${cli11_dir}" CLI)

find_package(Threads REQUIRED)
add_library(mipgen-d3d12 INTERFACE)
target_link_libraries(mipgen-d3d12 INTERFACE Threads::Threads)
if(WIN32)
  target_compile_definitions(mipgen-d3d12 INTERFACE NOMINMAX)
  target_link_libraries(mipgen-d3d12 INTERFACE d3d12 dxgi)
  if(MINGW)
    mipgen_find_headers(directx_dir directx_headers dxguids/dxguids.h
      https://github.com/microsoft/DirectX-Headers.git v1.606.4 include)
    mipgen_use_headers(mipgen-d3d12 "${directx_dir}" directx dxguids)
    target_compile_definitions(mipgen-d3d12 INTERFACE __REQUIRED_RPCNDR_H_VERSION__=475)
    target_link_options(mipgen-d3d12 INTERFACE -static)
  endif()
else()
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(MIPGEN_VKD3D REQUIRED IMPORTED_TARGET
    DirectX-Headers libvkd3d-utils libvkd3d libvkd3d-shader vulkan)
  target_link_libraries(mipgen-d3d12 INTERFACE PkgConfig::MIPGEN_VKD3D ${CMAKE_DL_LIBS})
endif()
