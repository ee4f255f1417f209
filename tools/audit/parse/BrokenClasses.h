// Classes with a member whose type is not known.

#ifndef D3D12_TIDY_TOOLS_AUDIT_PARSE_BROKENCLASSES_H
#define D3D12_TIDY_TOOLS_AUDIT_PARSE_BROKENCLASSES_H

#include "clang/AST/ASTConsumer.h"
#include <memory>

namespace clang::tidy::d3d12::audit {

/// Clang takes such a class for invalid, and then converts it to none of its
/// bases. This confines the damage to the member.
std::unique_ptr<ASTConsumer> keepClassesUsable();

} // namespace clang::tidy::d3d12::audit

#endif
