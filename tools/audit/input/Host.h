// The system that the audit runs on.

#ifndef D3D12_TIDY_TOOLS_AUDIT_INPUT_HOST_H
#define D3D12_TIDY_TOOLS_AUDIT_INPUT_HOST_H

namespace clang::tidy::d3d12::audit {

/// In a file of its own, so that the tests can link the other answer.
bool hostIsWindows();

} // namespace clang::tidy::d3d12::audit

#endif
