// Which of an owner's functions may release one of its objects.

#ifndef D3D12_TIDY_OWNERS_DUTIES_H
#define D3D12_TIDY_OWNERS_DUTIES_H

#include "checks/machine/Owner.h"
#include "checks/owners/Takers.h"
#include <map>

namespace clang::tidy::d3d12::vm {

/// The Takers of a program, which are found when they are first needed.
using TakersOf = llvm::function_ref<const Takers &()>;

class Duties {
public:
  Duties(const Owner &Subject, const Linked &Code, const Sight &Seen,
         TakersOf Flow)
      : Subject(Subject), Code(Code), Seen(Seen), Flow(Flow) {}

  /// Whether code that no driver of the owner runs may release it.
  bool isLeftToOthers(llvm::ArrayRef<AccessPath> Paths,
                      llvm::ArrayRef<Name> Labels);
  /// The entries that may, with null for the destructors.
  Routines takersOf(llvm::ArrayRef<AccessPath> Paths,
                    llvm::ArrayRef<Name> Labels);
  /// Whether \p Entry may get at a place with one of these names.
  bool mayName(const Routine *Entry, llvm::ArrayRef<Name> Labels);
  /// Whether other code than the constructors, the destruction and the \p Known
  /// entries may write a field or a global.
  bool mayBeSetBeyond(Name Label, const Routines &Known);
  /// Whether some function outside the owner calls both.
  bool areCalledTogether(const Routine &First, const Routine &Second) const;

private:
  /// What an entry, or the destruction, may run.
  const RoutineSet &reachOf(const Routine *Entry);
  void addDestructors(const Kind *Of, Routines &To) const;
  bool isOpen(Name Label) const;
  Name header() const { return Subject.Of ? Subject.Of->Declared.At.File : 0; }

  const Owner &Subject;
  const Linked &Code;
  const Sight &Seen;
  TakersOf Flow;
  std::map<const Routine *, RoutineSet> Reaches;
};

/// Whether it is given more than its object.
inline bool hasArguments(const Routine &Entry) {
  return Entry.Body.Parameters.size() > (Entry.Body.Owner ? 1 : 0);
}

} // namespace clang::tidy::d3d12::vm

#endif
