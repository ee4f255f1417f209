// System headers parsed once for many files.

#include "tools/audit/parse/SharedHeaders.h"
#include "tools/audit/parse/Frontend.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Signals.h"

namespace clang::tidy::d3d12::audit {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

/// The bytes of parsing that \p Members save by sharing \p Headers.
static double savings(size_t Members, const FileSet &Headers) {
  constexpr double CostOfPrecompiling = 1.3; // In plain parses.
  uint64_t Bytes = 0;
  for (const Snapshot::Entry *Header : Headers)
    Bytes += Header->status().getSize();
  return std::max(0.0, Members - CostOfPrecompiling) * Bytes;
}

SharedHeaders::~SharedHeaders() {
  for (auto &Compatible : Groups)
    for (Group &G : Compatible.second)
      if (!G.Precompiled.empty())
        std::ignore = fs::remove(G.Precompiled);
}

void SharedHeaders::add(const Source &S, const Scan &Scanned) {
  if (!Scanned.Finished)
    return;
  Hasher Key;
  Key << path::extension(S.File) << Scanned.HeaderSettings;
  // Search paths may differ: what counts is the headers that they lead to.
  for (StringRef Word : S.Command)
    if (!Word.starts_with("-I") && !Word.starts_with("-isystem"))
      Key << Word;
  std::deque<Group> &Compatible = Groups[Key.finish()];

  Group *Best = nullptr;
  FileSet BestCommon;
  // A source that gains little here does better to start a group for its like.
  double BestGain = savings(2, Scanned.SystemHeaders) / 4;
  for (Group &G : Compatible) {
    FileSet Common;
    std::set_intersection(
        G.Common.begin(), G.Common.end(), Scanned.SystemHeaders.begin(),
        Scanned.SystemHeaders.end(), std::back_inserter(Common));
    double Gain = savings(G.Members + 1, Common) - savings(G.Members, G.Common);
    if (Gain > BestGain) {
      Best = &G;
      BestGain = Gain;
      BestCommon = std::move(Common);
    }
  }
  if (Best) {
    Best->Common = std::move(BestCommon);
    ++Best->Members;
  } else {
    Best = &Compatible.emplace_back(
        Group{&S, &Scanned, Scanned.SystemHeaders, GroupOf.size()});
  }
  GroupOf[&S] = Best;
}

void SharedHeaders::prepare(ArrayRef<const Source *> Pending, Workers &Pool) {
  llvm::DenseMap<Group *, size_t> Users;
  std::vector<Group *> Wanted;
  for (const Source *S : Pending)
    if (Group *G = GroupOf.lookup(S);
        G && ++Users[G] == 2 && !std::exchange(G->Attempted, true))
      Wanted.push_back(G);
  Pool.forEach("Parsing system headers", Wanted.size(),
               [&](size_t I) { runIsolated([&] { precompile(*Wanted[I]); }); });
}

void SharedHeaders::precompile(Group &G) {
  // The line marker makes it a system header, with all that it includes.
  std::string Text = "# 1 \"<shared headers>\" 3\n", Undefine;
  for (const HeaderDirective &D : G.LeaderScan->Directives) {
    if (!D.Header ||
        std::binary_search(G.Common.begin(), G.Common.end(), D.Header))
      Text += D.Text + "\n";
    // The user's code is to find its macros undefined until it defines them.
    if (!D.Defines.empty())
      Undefine += "#undef " + D.Defines + "\n";
  }
  Source Prefix = *G.Leader;
  Prefix.File = Snapshot::memoryPath("shared-" + Twine(G.Number) +
                                     path::extension(Prefix.File));
  Files.addFile(Prefix.File, Text + Undefine);
  // No member is to see a header that it would not have read by itself.
  FileSet Read = scan(Prefix, Files).SystemHeaders;
  SmallString<256> Output;
  if (!std::includes(G.Common.begin(), G.Common.end(), Read.begin(),
                     Read.end()) ||
      fs::createTemporaryFile("d3d12-audit", "pch", Output))
    return;
  llvm::sys::RemoveFileOnSignal(Output);

  GeneratePCHAction Action;
  DiagnosticConsumer Counter;
  if (runFrontend(Prefix, Files, Action, Counter, [&](CompilerInvocation &I) {
        I.getFrontendOpts().ProgramAction = frontend::GeneratePCH;
        I.getFrontendOpts().OutputFile = Output.str();
        I.getLangOpts().PCHInstantiateTemplates = true;
        // Those that are system headers are among the directives.
        I.getPreprocessorOpts().Includes.clear();
      }))
    G.Precompiled = Output.str();
  else
    std::ignore = fs::remove(Output);
}

StringRef SharedHeaders::precompiledFor(const Source &S) const {
  const Group *G = GroupOf.lookup(&S);
  return G ? StringRef(G->Precompiled) : "";
}

void SharedHeaders::use(StringRef Precompiled, CompilerInvocation &Invocation) {
  PreprocessorOptions &Options = Invocation.getPreprocessorOpts();
  Options.ImplicitPCHInclude = Precompiled;
  // It was made from the same snapshot with the same flags.
  Options.DisablePCHOrModuleValidation = DisableValidationForModuleKind::PCH;
}

} // namespace clang::tidy::d3d12::audit
