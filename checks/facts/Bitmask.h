// Sets of flags, as enumerations marked with LLVM_MARK_AS_BITMASK_ENUM.

#ifndef D3D12_TIDY_FACTS_BITMASK_H
#define D3D12_TIDY_FACTS_BITMASK_H

#include "llvm/ADT/BitmaskEnum.h"
#include "llvm/Support/raw_ostream.h"

namespace clang::tidy::d3d12 {

LLVM_ENABLE_BITMASK_ENUMS_IN_NAMESPACE();

template <typename Mask> bool hasAny(Mask Set, Mask Wanted) {
  return (Set & Wanted) != Mask{};
}

template <typename Mask> Mask flagIf(bool Holds, Mask Flags) {
  return Holds ? Flags : Mask{};
}

/// Prints a space and a word for each flag in \p Set. \p Words has one for each
/// bit of the type, the lowest first.
template <typename Mask, size_t Count>
void printFlags(Mask Set, const char *const (&Words)[Count],
                llvm::raw_ostream &OS) {
  static_assert(uint64_t(Mask::LLVM_BITMASK_LARGEST_ENUMERATOR) ==
                uint64_t(1) << (Count - 1));
  for (size_t Bit = 0; Bit != Count; ++Bit)
    if (uint64_t(Set) >> Bit & 1)
      OS << ' ' << Words[Bit];
}

} // namespace clang::tidy::d3d12

#endif
