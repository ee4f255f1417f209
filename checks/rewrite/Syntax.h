// Small questions about the AST, which both kinds of fix ask.

#ifndef D3D12_TIDY_REWRITE_SYNTAX_H
#define D3D12_TIDY_REWRITE_SYNTAX_H

#include "checks/source/SourceText.h"
#include "checks/source/UnitIndex.h"

namespace clang::tidy::d3d12 {

bool isNull(const Expr *E, ASTContext &Context);

/// The parameter that \p Argument is passed to, if \p Call is a call.
QualType parameterFor(const Stmt *Call, const Expr *Argument,
                      const FunctionDecl *&Callee);

/// Only the API is known to overwrite its output without a look, and always.
bool alwaysWritesOutput(const Stmt *Call);

/// Whether an argument of \p Call runs a function of the user's that may get at
/// \p Member, a field or a global.
bool argumentMayRead(const Stmt *Call, const Decl *Member);

/// The interface that a raw or smart pointer, or an array of them, points to.
const RecordDecl *heldInterface(QualType Holder);
/// The objects of Direct3D and DXGI hold what they need, but for a pipeline
/// library. Of others, such as an allocation and its allocator, that is not
/// known.
bool mayNeedAnother(QualType Holder);

/// Whether \p Call gives null, or a handle for CloseHandle.
bool makesPlainHandle(const Stmt *Call);

/// Whether \p Call is a method of the SDK whose effect needs its objects after
/// it has returned, as a registration or a queued wait does.
bool startsLastingWork(const Stmt *Call);

/// Whether \p Root, or a callee in sight, reads the error of the last call,
/// which a release may overwrite.
bool readsLastError(const Stmt &Root, unsigned Depth = 3);

/// Whether nothing is compiled between the directives on either side of \p
/// Word.
bool isInactive(const FileText &File, size_t Word, const UnitIndex &Index);

/// Whether \p Loc is in a macro that its file defines more than once.
bool hasOtherDefinition(SourceLocation Loc, SourceText &Source);
/// Whether \p E is a whole argument of such a macro of the user's.
bool isArgumentOfRedefined(const Expr &E, SourceText &Source);

/// Whether \p E is an argument of a macro that also pastes it, or takes it for
/// the name of a member.
bool isAlsoSpelling(const Expr &E, SourceText &Source);

/// The end of the scope of a local.
SourceLocation scopeEnd(const VarDecl &Var, const UnitIndex &Index);

/// The block around \p S that a path from there does not leave but to end the
/// function.
const Stmt &reachOf(const Stmt &S, const UnitIndex &Index);

} // namespace clang::tidy::d3d12

#endif
