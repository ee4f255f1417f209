// What the calls of Direct3D and Windows mean for the GPU's timeline.

#ifndef D3D12_TIDY_TRANSLATION_APITABLE_H
#define D3D12_TIDY_TRANSLATION_APITABLE_H

#include "checks/program/Program.h"

namespace clang::tidy::d3d12::vm {

struct ApiEntry {
  /// A '*' at either end matches anything. The interface of a function is
  /// empty, and no pattern matches that but the empty one.
  llvm::StringRef Interface, Call;
  ApiStep Step;
  /// The index of the argument that the step is about. It is followed by an
  /// array of that length for ApiStep::Record, and is the handle of a wait.
  int8_t Subject = -1;
  /// It makes something that a frame cannot be drawn without.
  bool IsVital = false;
};

/// The first entry that fits, or null.
const ApiEntry *findApi(llvm::StringRef Interface, llvm::StringRef Call);

} // namespace clang::tidy::d3d12::vm

#endif
