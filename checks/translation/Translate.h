// A translation unit as a program.

#ifndef D3D12_TIDY_TRANSLATION_TRANSLATE_H
#define D3D12_TIDY_TRANSLATION_TRANSLATE_H

#include "checks/gaps/UnitGaps.h"
#include "checks/program/Program.h"
#include "checks/source/UnitIndex.h"

namespace clang::tidy::d3d12::vm {

/// The functions of the main file, those of its headers that touch a COM
/// pointer, and all that they call. \p Finish may add to each one.
Program translateUnit(
    ASTContext &Context, const Options &Opts, const UnitIndex &Index,
    UnitGaps &Gaps, SourceText &Source,
    llvm::function_ref<void(const FunctionDecl &, Function &)> Finish);

} // namespace clang::tidy::d3d12::vm

#endif
