// Which types are COM interfaces, and which hold pointers to them.

#ifndef D3D12_TIDY_MODEL_TYPES_H
#define D3D12_TIDY_MODEL_TYPES_H

#include "clang/AST/DeclCXX.h"

namespace clang::tidy::d3d12 {

/// The identifier of \p D, or empty.
StringRef nameOf(const NamedDecl *D);

/// Whether \p Test holds for \p Record or one of its bases.
bool isOrDerives(const RecordDecl *Record,
                 llvm::function_ref<bool(const RecordDecl &)> Test);

/// The interface that \p T points to: IUnknown or a class derived from it, or
/// in C a struct with an lpVtbl that has a Release.
const RecordDecl *pointedInterface(QualType T);
inline bool isInterfacePointer(QualType T) { return pointedInterface(T); }

bool isCommandList(const RecordDecl *Interface);
/// Whether submitted work can refer to an object of this interface.
bool isGpuObject(const RecordDecl *Interface);

/// A description such as D3D12_RESOURCE_BARRIER, whose pointers are borrowed.
bool isApiStruct(const RecordDecl *Record);
inline bool isApiStruct(QualType T) {
  return !T.isNull() && isApiStruct(T->getAsRecordDecl());
}
bool isGuid(QualType T);
bool isHandle(QualType T);

bool isStd(const Decl *D);
bool isStdArray(QualType T);
/// The element type of a C array or a standard container, or null.
QualType elementType(QualType T);
/// The length of a C array or std::array.
std::optional<uint64_t> fixedLength(QualType T);

/// Whether \p T or one of its bases has a destructor that someone wrote.
bool hasOwnDestructor(QualType T);

} // namespace clang::tidy::d3d12

#endif
