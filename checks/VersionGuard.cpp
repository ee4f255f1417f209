// Stops a clang-tidy of another major version that loads the plugin. It would
// otherwise crash, or run none of the checks and exit with status 0.
//
// Nothing of LLVM may be called here but the one function whose signature all
// versions share.

#include "clang/Basic/Version.h"
#include "llvm/Config/llvm-config.h"
#include <cstdio>
#include <cstdlib>
#include <string>

// The priority puts this before the constructors that register the checks.
__attribute__((constructor(101))) static void requireSameMajorVersion() {
  const std::string Host = clang::getClangFullVersion();
  const std::string Wanted =
      "version " + std::to_string(LLVM_VERSION_MAJOR) + ".";
  if (Host.find(Wanted) != std::string::npos)
    return;
  std::fprintf(stderr,
               "error: the d3d12-tidy plugin was built for LLVM %s, but was "
               "loaded into %s; use clang-tidy %d, or rebuild the plugin\n",
               LLVM_VERSION_STRING, Host.c_str(), LLVM_VERSION_MAJOR);
  std::_Exit(EXIT_FAILURE);
}
