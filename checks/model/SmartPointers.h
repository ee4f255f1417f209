// What each smart pointer's members do to the count. The well-known ones are
// known by name: MinGW's bodies would give the wrong answer for portable code.

#ifndef D3D12_TIDY_MODEL_SMARTPOINTERS_H
#define D3D12_TIDY_MODEL_SMARTPOINTERS_H

#include "clang/AST/DeclCXX.h"

namespace clang::tidy::d3d12 {

enum class SmartOp {
  Unknown,
  Get,
  Test,
  Address,      ///< Gives the address, and keeps the object.
  ResetAddress, ///< Releases the object, and gives the address.
  OwnAddress,   ///< Gives the address of the smart pointer itself.
  Share,        ///< Takes its argument, with a new reference.
  Adopt,        ///< Takes its argument, with the argument's reference.
  Detach,
  Reset,
  Swap,
  CopyTo, ///< Fills its last argument with a new reference.
  Query,  ///< Calls QueryInterface for its last argument, or its result.
};

/// How a smart pointer is written. Where it has no such member, empty.
struct SmartSpelling {
  StringRef Name, Header;
  StringRef Get, Address, ResetAddress, Attach, Detach, Reset;
  /// What `&p` does, and whether it converts to `T *` unasked.
  SmartOp Ampersand;
  bool ConvertsToRaw;
  bool SharesFromRaw; ///< `p = raw` compiles.
};

/// The spellings for the class of this qualified name; WRL's for a class that
/// is not well known.
const SmartSpelling &smartSpelling(StringRef QualifiedName);

/// The interface that \p T holds, if it is a smart pointer: a well-known one,
/// or any class with operator->, a destructor and one interface pointer.
const RecordDecl *smartPointee(QualType T);
inline bool isSmartPointer(QualType T) { return smartPointee(T); }
const SmartSpelling *wellKnownSpelling(QualType T);

/// For a constructor or method of the smart pointer \p Class.
SmartOp smartOp(QualType Class, const CXXMethodDecl &Method);

/// Whether \p T is a std::unique_ptr whose deleter calls Release.
bool isUniqueReference(QualType T);

/// Whether destroying a \p T does no more than release references and memory.
bool isQuietToDestroy(QualType T);

} // namespace clang::tidy::d3d12

#endif
