// A smart pointer is null from its release on, and gone once it is destroyed.
// A raw field keeps its value for longer, and other functions may tell. These
// are the ones that could, by resultKey(). Orders knows whether they do.

#ifndef D3D12_TIDY_REWRITE_VACANCIES_H
#define D3D12_TIDY_REWRITE_VACANCIES_H

#include "checks/inference/FunctionAnalysis.h"
#include <set>

namespace clang::tidy::d3d12 {

/// Adds the callees between \p Ending, a release or a hand-over, and the
/// statement that nulls the pointer, or fills it after a hand-over. False if
/// the function itself may use it there by another name.
bool noteVacancy(const FunctionAnalysis &Function, const Event &Ending,
                 std::set<std::string> &Callees);

/// Whether a path from the fact \p Release leaves the function with \p Own
/// neither nulled nor filled again.
bool leavesDangling(const FunctionAnalysis &Function, FactId Release,
                    CellId Own);

/// Those of the bases of \p Class, and of its fields up to \p End.
std::set<std::string> destructorsOfParts(const RecordDecl &Class,
                                         const FieldDecl *End = nullptr);

/// The user's constructors, or else destructors, of \p Class and all its parts.
std::set<std::string> specialMembersOf(const RecordDecl &Class,
                                       bool Constructs);

} // namespace clang::tidy::d3d12

#endif
