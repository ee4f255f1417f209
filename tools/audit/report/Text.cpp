// The report for people.

#include "tools/audit/report/Text.h"
#include "checks/Compat.h"
#include "clang/Frontend/TextDiagnostic.h"
#include "llvm/Support/FormatVariadic.h"

namespace clang::tidy::d3d12::audit {

std::string counted(size_t Count, StringRef Noun) {
  return llvm::formatv("{0} {1}{2}", Count, Noun, Count == 1 ? "" : "s");
}

void printFindings(raw_ostream &OS, ArrayRef<Finding> Findings, Places &Where) {
  CompilerInstance &Compiler = Where.compiler();
  Compiler.getDiagnosticOpts().ShowColors = OS.has_colors();
  for (const Finding &F : Findings) {
    // A new printer for each, since it leaves out a line that it just showed.
    TextDiagnostic Printer(OS, Compiler.getLangOpts(),
                           diagnosticOptions(Compiler.getDiagnostics()));
    auto Print = [&](const Message &M, DiagnosticsEngine::Level Level,
                     const Twine &Suffix) {
      Printer.emitDiagnostic(Where.locate(M.File, M.Offset), Level,
                             (M.Text + Suffix).str(), {}, {});
    };
    Print(F.Main,
          F.IsRemark ? DiagnosticsEngine::Remark : DiagnosticsEngine::Warning,
          " [" + F.Check + "]");
    for (const Message &Note : F.Notes)
      Print(Note, DiagnosticsEngine::Note, "");
  }
}

using Tally = std::map<std::string, size_t>;

static void printLargest(raw_ostream &OS, StringRef Title,
                         const Tally &Counts) {
  constexpr size_t MaxRows = 10;
  std::vector<std::pair<std::string, size_t>> Rows(Counts.begin(),
                                                   Counts.end());
  llvm::sort(Rows, [](auto &A, auto &B) {
    return std::tie(B.second, A.first) < std::tie(A.second, B.first);
  });
  OS << "\n" << Title << "\n";
  for (const auto &[Name, Count] : ArrayRef(Rows).take_front(MaxRows))
    OS << llvm::formatv("{0,6}  {1}\n", Count, Name);
  if (Rows.size() > MaxRows)
    OS << "        and " << Rows.size() - MaxRows << " more\n";
}

void printCounts(raw_ostream &OS, ArrayRef<Finding> Findings, Places &Where) {
  Tally ByCheck, ByFile;
  for (const Finding &F : Findings)
    if (!F.IsRemark) {
      ++ByCheck[F.Check];
      ++ByFile[Where.relative(F.Main.File)];
    }
  if (ByCheck.empty())
    return;
  printLargest(OS, "By check:", ByCheck);
  printLargest(OS, "By file:", ByFile);
}

void printTotals(raw_ostream &OS, ArrayRef<Finding> Findings,
                 const Totals &Run) {
  const size_t Warnings =
      llvm::count_if(Findings, [](const Finding &F) { return !F.IsRemark; });
  const size_t Fixable = llvm::count_if(
      Findings, [](const Finding &F) { return !F.Edits.empty(); });
  OS << counted(Run.Analysed, "file")
     << " analysed: " << counted(Warnings, "finding");
  if (Fixable)
    OS << ", " << Fixable << " with a fix";
  if (Run.InBaseline)
    OS << "; " << Run.InBaseline << " more in the baseline";
  if (Run.OfOthers)
    OS << "; " << Run.OfOthers
       << " more in other people's code, which --third-party shows";
  if (Run.Failed)
    OS << "; " << counted(Run.Failed, "file") << " could not be analysed";
  OS << "\n";
}

} // namespace clang::tidy::d3d12::audit
