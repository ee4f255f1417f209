# d3d12_tidy_enable(<target> [WARN_ONLY] [CHECKS <glob>...])
#
# Runs d3d12-tidy on each source of the target as it is compiled. A finding
# fails the build unless WARN_ONLY is given. CHECKS are added to "-*,d3d12-*".
function(d3d12_tidy_enable target)
  cmake_parse_arguments(PARSE_ARGV 1 arg WARN_ONLY "" CHECKS)
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "d3d12_tidy_enable: unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
  endif()
  # Either of these would give a build that passes without having been checked.
  if(CMAKE_VERSION VERSION_LESS 3.25 OR NOT CMAKE_GENERATOR MATCHES "Ninja|Makefiles")
    message(FATAL_ERROR "d3d12_tidy_enable needs CMake 3.25 and a Ninja or Makefile generator")
  endif()

  get_property(program GLOBAL PROPERTY D3D12_TIDY_EXECUTABLE)
  string(JOIN , checks -* d3d12-* ${arg_CHECKS})
  set(errors d3d12-*)
  if(arg_WARN_ONLY)
    set(errors -*)
  endif()
  # Only from the database does clang-tidy learn a cross-compiler's target.
  # With -w, the project's -Werror does not apply to Clang's own warnings.
  set(command "${program}" -p "${CMAKE_BINARY_DIR}" --quiet --extra-arg=-w
    "--checks=${checks}" "--warnings-as-errors=${errors}")
  set_target_properties(${target} PROPERTIES
    C_CLANG_TIDY "${command}" CXX_CLANG_TIDY "${command}" EXPORT_COMPILE_COMMANDS ON)
  if(TARGET d3d12-tidy-host)
    add_dependencies(${target} d3d12-tidy-host)
  endif()
endfunction()
