// The machine's places and names, as a finding has them.

#ifndef D3D12_TIDY_MACHINE_SPELLING_H
#define D3D12_TIDY_MACHINE_SPELLING_H

#include "checks/program/Linked.h"
#include "checks/report/Finding.h"

namespace clang::tidy::d3d12::vm {

inline Position positionOf(const Spot &At, const Linked &Code) {
  return {Code.spelling(At.File).str(), At.Offset,
          SourceLocation::getFromRawEncoding(At.Raw)};
}

/// The elements of an array go by its name.
inline std::string quotedPath(StringRef Path) {
  std::string Name;
  for (; !Path.empty(); Path = Path.split(']').second)
    Name += Path.split('[').first;
  return Name.empty() ? "a temporary" : quoted(Name);
}

} // namespace clang::tidy::d3d12::vm

#endif
