// What the machine needs to know of a type.

#ifndef D3D12_TIDY_TRANSLATION_SHAPES_H
#define D3D12_TIDY_TRANSLATION_SHAPES_H

#include "checks/model/Types.h"

namespace clang::tidy::d3d12::gpu {

enum class Shape : uint8_t {
  /// It fits a register: also an iterator, and WRL's proxy for `&p`.
  Scalar,
  ComPointer,
  /// A std::unique_ptr or std::shared_ptr.
  Owner,
  Atomic,
  /// A std::vector, deque, list, queue or stack; or a std::optional, which
  /// has one element at most.
  Sequence,
  /// In C's manner or a std::array.
  Array,
  /// It is its fields: the user's class, a description, or a std::pair.
  Record,
  /// Any other class of a library.
  Library,
};

class Shapes {
public:
  explicit Shapes(const SourceManager &SM) : SM(SM) {}

  Shape of(QualType T);
  bool isScalar(QualType T) { return of(T) == Shape::Scalar; }
  bool isSmart(QualType T) {
    return of(T) == Shape::ComPointer || of(T) == Shape::Owner;
  }
  /// Whether a \p T can lead to an interface pointer or to a description.
  bool matters(QualType T) { return contentOf(T).Matters; }
  /// Whether a \p T can lead to a queue or a fence, as far as one can tell.
  bool reachesQueue(QualType T) { return contentOf(T).ReachesQueue; }

  bool isLibrary(const Decl &D) const;
  /// Whether it is an interface of Windows, which no code in sight implements.
  bool isSdkInterface(const RecordDecl *Interface) const;

private:
  struct Content {
    bool Matters = false, ReachesQueue = false;
  };
  Shape classify(QualType T) const;
  Content contentOf(QualType T);

  const SourceManager &SM;
  llvm::DenseMap<const Type *, Shape> Known;
  llvm::DenseMap<const RecordDecl *, Content> Contents;
};

/// The types among the template arguments of \p T.
SmallVector<QualType, 2> typeArguments(QualType T);
bool isIterator(QualType T);
bool isOptional(QualType T);

} // namespace clang::tidy::d3d12::gpu

#endif
