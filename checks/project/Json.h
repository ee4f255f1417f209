// The JSON form of what crosses files. It is cached by tool version, and so is
// no stored format.

#ifndef D3D12_TIDY_PROJECT_JSON_H
#define D3D12_TIDY_PROJECT_JSON_H

#include "checks/lifecycle/Storage.h"
#include "checks/rewrite/Teardowns.h"
#include "llvm/Support/JSON.h"

namespace clang::tidy::d3d12 {

/// The rewrite of the fields of one declaration, as one file sees it.
struct SharedRewrite {
  std::vector<std::string> Keys, Names;
  Plan Changes;
  Edits Includes;
};

/// A check that is off, or a NOLINT, at a place where a finding may be
/// reported.
struct Silence {
  Position Where;
  unsigned Checks = 0;
};

struct UnitFacts {
  StorageTable Table;
  std::vector<SharedRewrite> Rewrites;
  std::vector<Silence> Silences;
  TeardownNotes Teardowns;
  /// The fixes that the file has dealt by itself.
  Carried Mended;
};

llvm::json::Value toJson(const Doubts &Each);
llvm::json::Value toJson(const UnitFacts &Facts);
std::optional<UnitFacts> unitFromJson(const llvm::json::Value &Value);

llvm::json::Value toJson(const Contract &Known);
std::optional<Contract> contractFromJson(const llvm::json::Value &Value);

/// JSON strings are UTF-8, and paths and source text need not be.
std::string escapeBytes(StringRef Bytes);

} // namespace clang::tidy::d3d12

#endif
