#include "tools/audit/report/Coverage.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace clang::tidy::d3d12::audit {

CoverageReport::CoverageReport(const Audit &Run,
                               llvm::function_ref<bool(StringRef)> IsHidden,
                               Places &Where)
    : Where(Where) {
  std::vector<const Unit *> Shown;
  for (const auto &[Index, U] : llvm::enumerate(Run.units()))
    if (U.Selected && !IsHidden(U.Input.File)) {
      addUnit(Run, Index);
      Shown.push_back(&U);
    }
  addInactive(Shown, IsHidden);
  for (const auto &[Body, Function] : Run.coverage()) {
    if (IsHidden(Body.File))
      continue;
    ++Functions;
    if (Function.Cause.empty()) {
      ++Analysed;
      continue;
    }
    const unsigned Line =
        Where.locate(Body.File, Function.Offset).getSpellingLineNumber();
    Causes[Function.Cause].insert(
        llvm::formatv("'{0}' at {1}", Function.Name, place(Body.File, Line)));
  }
}

std::string CoverageReport::place(StringRef File, unsigned Line) const {
  return Where.relative(File) + ":" + std::to_string(Line);
}

void CoverageReport::addUnit(const Audit &Run, size_t Index) {
  const Unit &U = Run.units()[Index];
  ++(Run.failed(Index) ? FailedFiles : Files);
  if (std::optional<Failure> Own = Run.failure(Index))
    Failures.push_back(std::move(*Own));
  for (const MissingHeader &Each : U.Scanned.LeftOut.Headers)
    Headers[withForwardSlashes(Each.Name)].insert(
        Each.Includer ? place(Each.Includer->path(), Each.Line)
                      : "the command for " + Where.relative(U.Input.File));
}

/// A block counts if every source that reads its file skips it.
void CoverageReport::addInactive(ArrayRef<const Unit *> Units,
                                 llvm::function_ref<bool(StringRef)> IsHidden) {
  llvm::DenseMap<const Snapshot::Entry *, size_t> Readers;
  std::map<std::pair<const Snapshot::Entry *, unsigned>, std::set<const Unit *>>
      Skippers;
  for (const Unit *U : Units) {
    for (const Snapshot::Entry *File : U->Scanned.UserFiles)
      ++Readers[File];
    for (const InactiveBlock &B : U->Scanned.LeftOut.Blocks)
      Skippers[{B.File, B.Line}].insert(U);
  }
  for (const Unit *U : Units)
    for (const InactiveBlock &B : U->Scanned.LeftOut.Blocks)
      if (Skippers[{B.File, B.Line}].size() == Readers[B.File] &&
          !IsHidden(B.File->path()))
        Macros[llvm::join(B.Macros, ", ")].insert(
            place(B.File->path(), B.Line));
}

/// The commonest first. \p Verb leads from a row's key to its places.
static void printTally(raw_ostream &OS, StringRef Title,
                       const std::map<std::string, std::set<std::string>> &All,
                       StringRef Verb, size_t MaxRows, bool AllPlaces) {
  if (All.empty())
    return;
  std::vector<const std::pair<const std::string, std::set<std::string>> *> Rows(
      llvm::make_pointer_range(All).begin(),
      llvm::make_pointer_range(All).end());
  llvm::sort(Rows, [](auto *A, auto *B) {
    return std::pair(B->second.size(), A->first) <
           std::pair(A->second.size(), B->first);
  });
  OS << "\n" << Title << "\n";
  for (const auto *Row : ArrayRef(Rows).take_front(MaxRows)) {
    const auto &[Key, Where] = *Row;
    OS << llvm::formatv("{0,6}  {1}{2}{3}", Where.size(), Key, Verb,
                        AllPlaces ? llvm::join(Where, ", ") : *Where.begin());
    if (!AllPlaces && Where.size() > 1)
      OS << " and " << Where.size() - 1 << " more";
    OS << "\n";
  }
  if (Rows.size() > MaxRows)
    OS << "        and " << Rows.size() - MaxRows
       << " more, which --verbose lists\n";
}

void CoverageReport::print(raw_ostream &OS, bool UsesWindowsHeaders,
                           bool Verbose) const {
  constexpr size_t MaxCauses = 10, Any = ~size_t(0);
  printTally(OS, "Direct3D 12 code in inactive #if blocks, by macro:", Macros,
             ", at ", Verbose ? Any : MaxCauses, Verbose);
  if (!Macros.empty())
    OS << "To analyse it, set the macro: in the project's own header, or with "
          "--extra-arg=-DNAME=1.\n";
  printTally(OS, "Missing headers:", Headers, ", included by ", Any, Verbose);
  if (!Headers.empty())
    OS << "Check out or generate each, and if need be pass "
          "--extra-arg=-IFOLDER."
       << (UsesWindowsHeaders ? "\n"
                              : " For those of Windows, pass "
                                "--windows-headers.\n");
  printTally(OS, "Functions not fully analysed, by cause:", Causes, ", in ",
             Verbose ? Any : MaxCauses, Verbose);
  OS << "\n"
     << Analysed << " of " << counted(Functions, "function")
     << " with COM pointers analysed";
  if (Analysed != Functions)
    OS << " (" << Analysed * 100 / Functions << "%), and "
       << Functions - Analysed << " not";
  OS << "\n";
}

} // namespace clang::tidy::d3d12::audit
