// Which sources can matter to the checks.

#include "tools/audit/input/Selection.h"
#include "llvm/ADT/SetVector.h"

namespace clang::tidy::d3d12::audit {

using File = IncludeGraph::File;

static bool matters(const Candidate &C, const Repository &Repo) {
  if (C.IsNamed)
    return true;
  if (C.Input.TextOnly)
    return false;
  // One that a project lists in vain is to be reported.
  if (C.Reads.Files.empty())
    return !Repo.isThirdParty(C.Input.File);
  const Subjects &Own = C.Reads.Files.front()->Names;
  if (Own.Direct3D)
    return true;
  if (Repo.isThirdParty(C.Input.File) || C.IsForOtherPlatform)
    return false;
  // Portable headers often declare an interface, for a pointer that only the
  // back end can use.
  return Own.Com || Own.Handles ||
         (llvm::any_of(C.Reads.Files, [](auto *F) { return F->Names.Com; }) &&
          llvm::any_of(C.Reads.Files,
                       [](auto *F) { return F->IncludesComHeader; }));
}

void leaveOutIrrelevant(MutableArrayRef<Candidate> Candidates,
                        const Repository &Repo) {
  llvm::SetVector<const File *> Read;
  for (Candidate &C : Candidates) {
    C.Input.TextOnly = !matters(C, Repo);
    if (!C.Input.TextOnly)
      Read.insert(C.Reads.Files.begin(), C.Reads.Files.end());
  }

  // A path that ends in Fatal() leaks nothing, but only its body shows that.
  llvm::DenseSet<StringRef> Called;
  for (const File *F : Read)
    addCallees(*F->Entry, /*OnlyOfMacros=*/!F->Names.Com && !F->Names.Handles,
               Called);
  auto IsCalled = [&](StringRef Function) { return Called.contains(Function); };
  for (Candidate &C : Candidates)
    if (C.Input.TextOnly && !C.Reads.Files.empty() &&
        !Repo.isThirdParty(C.Input.File) && !C.IsForOtherPlatform)
      C.Input.TextOnly = llvm::none_of(
          functionsThatMayNotReturn(C.Reads.Files.front()->Entry->text()),
          IsCalled);
  for (Candidate &C : Candidates)
    if (C.Input.TextOnly)
      for (const File *F : C.Reads.Files)
        C.Input.Reaches.push_back(F->Entry->status().getUniqueID());
}

} // namespace clang::tidy::d3d12::audit
