// MSVC's binding of a temporary to a reference that is not const.

#ifndef D3D12_TIDY_TOOLS_AUDIT_PARSE_TEMPORARIES_H
#define D3D12_TIDY_TOOLS_AUDIT_PARSE_TEMPORARIES_H

#include <memory>

namespace clang {
class ASTConsumer;
class Sema;
} // namespace clang

namespace clang::tidy::d3d12::audit {

/// Clang has no such extension. This mends the variables of the current scope
/// that it has rejected for that, before any code uses them.
void bindTemporaries(Sema &Parser);

/// Mends the calls and the default arguments that it has rejected for that, as
/// each declaration is complete.
std::unique_ptr<ASTConsumer> bindTemporaryArguments();

} // namespace clang::tidy::d3d12::audit

#endif
