// One parse that is MSVC's to the project and GCC's to MinGW's headers.

#ifndef D3D12_TIDY_TOOLS_AUDIT_PARSE_IDENTITY_H
#define D3D12_TIDY_TOOLS_AUDIT_PARSE_IDENTITY_H

#include "llvm/ADT/StringRef.h"

namespace clang {
class CompilerInvocation;
class Preprocessor;
} // namespace clang

namespace clang::tidy::d3d12::audit {

/// A command for MinGW's target asks for this by defining the macro, so that
/// whatever is keyed by the command tells the two kinds of parse apart.
constexpr llvm::StringLiteral PoseAsMsvcMacro = "D3D12_TIDY_POSES_AS_MSVC";

/// If the command asks for it, changes the target to MSVC's, now that the
/// driver has found MinGW's folders, and returns true.
bool poseAsMsvc(CompilerInvocation &Invocation);

/// Hides each compiler's macros from the files that are to see the other.
void keepIdentitiesApart(Preprocessor &PP);

} // namespace clang::tidy::d3d12::audit

#endif
