// The report for people.

#include "tools/audit/report/Text.h"
#include "checks/Compat.h"
#include "clang/Frontend/TextDiagnostic.h"
#include "llvm/Support/FormatVariadic.h"

namespace clang::tidy::d3d12::audit {

static void print(raw_ostream &OS, const Warning &W, bool WithSource,
                  Places &Where) {
  CompilerInstance &Compiler = Where.compiler();
  DiagnosticOptions &Options = Compiler.getDiagnosticOpts();
  Options.ShowColors = OS.has_colors();
  Options.ShowCarets = WithSource;
  // A new printer for each, since it leaves out a line that it just showed.
  TextDiagnostic Printer(OS, Compiler.getLangOpts(),
                         diagnosticOptions(Compiler.getDiagnostics()));
  auto Print = [&](const Message &At, const Twine &Text,
                   DiagnosticsEngine::Level Level = DiagnosticsEngine::Note) {
    Printer.emitDiagnostic(Where.locate(At.File, At.Offset), Level, Text.str(),
                           {}, {});
  };
  const Finding &F = *W.Lead;
  Print(F.Main, F.Main.Text + " [" + F.Check + "]",
        F.IsRemark ? DiagnosticsEngine::Remark : DiagnosticsEngine::Warning);
  for (const Message &Note : F.Notes) {
    Options.ShowCarets = WithSource && !Note.isAt(F.Main);
    Print(Note, Note.Text);
  }
  Options.ShowCarets = false;
  if (F.Does != Harm::None)
    Print(F.Main, explain(F.Does));
  for (const Finding *Other : W.Others)
    Print(Other->Main, "also here: " + Other->Main.Text);
}

void printWarnings(raw_ostream &OS, ArrayRef<Warning> Warnings, bool AllAdvice,
                   Places &Where) {
  constexpr size_t MaxAdvice = 10;
  const bool HasFaults =
      !Warnings.empty() && Warnings.front().severity() != Severity::Advice;
  size_t Advice = 0;
  for (const Warning &W : Warnings) {
    const bool IsBrief = HasFaults && W.isAdvice();
    if (IsBrief && Advice++ == 0)
      OS << "\nAdvice:\n";
    if (Advice <= MaxAdvice || AllAdvice)
      print(OS, W, !IsBrief, Where);
  }
  if (Advice > MaxAdvice && !AllAdvice)
    OS << "and " << Advice - MaxAdvice << " more, which --verbose lists\n";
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

/// Of a report that is too long to take in at once.
static void printWorst(raw_ostream &OS, ArrayRef<Warning> Warnings,
                       Places &Where) {
  constexpr size_t MaxRows = 5;
  const ArrayRef<Warning> Faults = Warnings.take_while(
      [](const Warning &W) { return W.severity() != Severity::Advice; });
  if (Warnings.size() <= MaxRows || Faults.empty())
    return;
  OS << "The worst:\n";
  for (const Warning &W : Faults.take_front(MaxRows)) {
    const Message &M = W.Lead->Main;
    OS << llvm::formatv("        {0,-10}{1}:{2}: {3}\n",
                        infoOf(W.severity()).Name, Where.relative(M.File),
                        Where.locate(M.File, M.Offset).getSpellingLineNumber(),
                        M.Text);
  }
}

void printSummary(raw_ostream &OS, ArrayRef<Warning> Warnings, Places &Where) {
  Tally ByCheck, ByFile;
  std::map<Severity, size_t> BySeverity;
  for (const Warning &W : Warnings)
    if (!W.Lead->IsRemark) {
      ++BySeverity[W.severity()];
      ++ByCheck[W.Lead->Check];
      ++ByFile[Where.relative(W.Lead->Main.File)];
    }
  if (ByCheck.empty())
    return;
  OS << "\nBy severity:\n";
  for (const auto &[Which, Count] : BySeverity)
    OS << llvm::formatv("{0,6}  {1,-10}{2}\n", Count, infoOf(Which).Name,
                        infoOf(Which).Covers);
  printWorst(OS, Warnings, Where);
  printLargest(OS, "By check:", ByCheck);
  printLargest(OS, "By file:", ByFile);
}

void printTotals(raw_ostream &OS, ArrayRef<Warning> Warnings,
                 const Totals &Run) {
  size_t Shown = 0, Findings = 0, Fixable = 0;
  auto HasFix = [](const Finding *F) { return !F->Edits.empty(); };
  for (const Warning &W : Warnings)
    if (!W.Lead->IsRemark) {
      ++Shown;
      Findings += 1 + W.Others.size();
      Fixable += HasFix(W.Lead) + llvm::count_if(W.Others, HasFix);
    }
  OS << counted(Run.Analysed, "file")
     << " analysed: " << counted(Findings, "finding");
  if (Shown != Findings)
    OS << " in " << counted(Shown, "warning");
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
