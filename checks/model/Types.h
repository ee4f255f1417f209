// Which types are COM interfaces, and which hold pointers to them.

#ifndef D3D12_TIDY_MODEL_TYPES_H
#define D3D12_TIDY_MODEL_TYPES_H

#include "checks/model/Names.h"
#include "clang/AST/DeclCXX.h"
#include "llvm/ADT/SetVector.h"

namespace clang::tidy::d3d12 {

/// Whether \p Test holds for \p Record or one of its bases.
bool isOrDerives(const RecordDecl *Record,
                 llvm::function_ref<bool(const RecordDecl &)> Test);

/// The interface that \p T points to: IUnknown or a class derived from it, or
/// in C a struct with an lpVtbl that has a Release.
const RecordDecl *pointedInterface(QualType T);
inline bool isInterfacePointer(QualType T) { return pointedInterface(T); }

/// Whether its AddRef only returns, as is the way of an object that lives on
/// the stack or in another.
bool countsNothing(const CXXRecordDecl &Class);
/// Whether the name is one of the SDK's, in whatever copy of its headers.
inline bool isSdkName(StringRef Name) {
  return Name.starts_with("ID3D") || Name.starts_with("IDXGI") ||
         Name.starts_with("IDxc");
}

/// Whether an object of this interface does its work by being there, as a sound
/// engine or a window's visual tree does, for all that is known.
inline bool mayActAlone(StringRef Name) {
  return !isSdkName(Name) &&
         !containsAny(Name, {"IUnknown", "IDirect3D", "ID2D1", "IDWrite",
                             "IWIC", "IShell", "IFile", "IEnum", "Stream",
                             "Buffer", "Sample"});
}

/// Whether it is one of those that come before a device: a factory, an adapter,
/// an output or a debug interface.
bool isApartFromDevice(const RecordDecl *Interface);

/// Before Direct3D 12, a view holds its resource.
bool makesCountedViews(const RecordDecl *Interface);
bool isCommandList(const RecordDecl *Interface);
/// Whether submitted work can refer to an object of this interface.
bool isGpuObject(const RecordDecl *Interface);

/// A description such as D3D12_RESOURCE_BARRIER, whose pointers are borrowed.
bool isApiStruct(const RecordDecl *Record);
inline bool isApiStruct(QualType T) {
  return !T.isNull() && isApiStruct(T->getAsRecordDecl());
}
/// Whether \p D is in a namespace of that name, at any depth.
bool isInNamespace(const Decl &D, StringRef Name);
/// Whether a pointer of this type leads to a function of the SDK, as one does
/// that GetProcAddress has filled.
bool pointsToSdkFunction(QualType T);

/// Whether a call with these parameters serializes a root signature. Unlike a
/// compiler it has no warnings, and so gives messages only when it fails.
bool serializesRootSignature(ArrayRef<QualType> Parameters);

bool isGuid(QualType T);
bool isHandle(QualType T);
bool isText(QualType T);
/// Whether it points to bytes, numbers or descriptions, and not to an object.
bool pointsToData(QualType T);
/// Whether it is a description with such a pointer.
bool refersToData(QualType T);
inline bool isHResult(QualType T) { return T.getAsString() == "HRESULT"; }

/// C++/WinRT's class, which stands for the HRESULT in it.
bool isStatusWrapper(QualType T);

/// Whether an object of \p T has a pointer to an interface among its parts, or
/// among those of what it points to.
bool holdsInterfaces(QualType T);
/// Whether \p T is a class of the user's with such parts, and counts no
/// references to itself.
bool isHolderClass(QualType T);

/// The class of such a one that \p E points to, if it takes its fields for an
/// array of interface pointers.
const RecordDecl *castToArray(const Expr &E);
using Classes = llvm::SmallSetVector<const RecordDecl *, 8>;
/// The classes among \p Wholes, and then those whose objects end with theirs:
/// bases, members, and what the standard library holds. \p End and the fields
/// after it are left out.
Classes withParts(ArrayRef<QualType> Wholes, const FieldDecl *End = nullptr);

QualType typeOf(const RecordDecl &Class);
/// Whether it is an assignment or a constructor that copies or moves.
bool isForCopying(const CXXMethodDecl &Method);

bool isStd(const Decl *D);
bool isStdArray(QualType T);
/// The element type of a C array or a standard container, or null.
QualType elementType(QualType T);
/// The element type of the innermost of nested containers, or else \p T.
QualType innermostType(QualType T);
/// \p T without its C array bounds.
inline QualType withoutBounds(QualType T) {
  return {T->getBaseElementTypeUnsafe(), 0};
}
/// The length of a C array or std::array.
std::optional<uint64_t> fixedLength(QualType T);

/// The name by which code knows \p Class: its own, its typedef's, or for an
/// unnamed member that of the class around it.
StringRef classNameOf(const RecordDecl &Class);
/// Whether code outside its class can name \p Field.
bool isOpenToOthers(const FieldDecl &Field);

/// Whether \p T or one of its bases has a destructor that someone wrote.
bool hasOwnDestructor(QualType T);
/// If \p Scope is a class, its first method that is defined in another file and
/// for which \p Test holds.
const CXXMethodDecl *
unseenMethod(const DeclContext *Scope,
             llvm::function_ref<bool(const CXXMethodDecl &)> Test);

} // namespace clang::tidy::d3d12

#endif
