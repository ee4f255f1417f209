// Commands for cl.exe and clang-cl.

#ifndef D3D12_TIDY_TOOLS_AUDIT_INPUT_CLCOMMAND_H
#define D3D12_TIDY_TOOLS_AUDIT_INPUT_CLCOMMAND_H

#include "tools/audit/input/Source.h"

namespace clang::tidy::d3d12::audit {

bool isClCommand(const Arguments &Command);

/// Removes the flags that name object files and precompiled headers.
void removeClOutputs(Arguments &Command);

/// Makes Clang accept what cl.exe does and Clang only objects to, such as the
/// address of a temporary. Commands for other compilers stay as they are.
void adaptClCommand(Source &S);

/// The command for Clang's GCC-style driver that reads the source as the cl
/// command of \p S does. Flags that only affect the generated code are dropped.
Arguments translateClCommand(const Source &S);

} // namespace clang::tidy::d3d12::audit

#endif
