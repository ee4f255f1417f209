// The checks on one source.

#include "tools/audit/analysis/Analyse.h"
#include "checks/Compat.h"
#include "clang-tidy/ClangTidy.h"
#include "clang-tidy/ClangTidyModule.h"
#include "tools/audit/analysis/FunctionIndex.h"
#include "tools/audit/analysis/HeaderFilter.h"
#include "tools/audit/parse/BrokenClasses.h"
#include "tools/audit/parse/Frontend.h"
#include "tools/audit/parse/LibraryBodies.h"
#include "tools/audit/parse/Temporaries.h"
#include "tools/audit/parse/Unincluded.h"
#include "tools/audit/parse/UserCode.h"
#include "tools/audit/parse/Workers.h"
#include "clang/AST/ASTContext.h"
#include "clang/Frontend/MultiplexConsumer.h"

namespace clang::tidy::d3d12::audit {

namespace {

/// Shows the checks the user's declarations only.
class UserCodeConsumer : public MultiplexConsumer {
public:
  UserCodeConsumer(std::vector<std::unique_ptr<ASTConsumer>> Checks,
                   llvm::function_ref<void(ASTContext &)> Then)
      : MultiplexConsumer(std::move(Checks)), Then(Then) {}

  void HandleTranslationUnit(ASTContext &AST) override {
    std::vector<Decl *> Scope;
    for (Decl *D : AST.getTranslationUnitDecl()->noload_decls())
      if (D->getLocation().isValid() &&
          !AST.getSourceManager().isInSystemHeader(D->getLocation()))
        Scope.push_back(D);
    AST.setTraversalScope(Scope);
    MultiplexConsumer::HandleTranslationUnit(AST);
    AST.setTraversalScope(Scope); // The checks have emptied it.
    Then(AST);
  }

private:
  llvm::function_ref<void(ASTContext &)> Then;
};

ClangTidyOptions withAllHeaders(ClangTidyOptions Options) {
  Options.HeaderFilterRegex = ".*";
  Options.ExcludeHeaderFilterRegex = "";
  return Options;
}

class CheckAction : public ASTFrontendAction {
public:
  CheckAction(const Unit &U, const Precompiled *Shared, Snapshot &Files,
              Outcome &Result)
      : U(U), Shared(Shared), Files(Files), Result(Result),
        Context(std::make_unique<DefaultOptionsProvider>(
            ClangTidyGlobalOptions(), withAllHeaders(U.Options))),
        Collector(Context, nullptr, /*RemoveIncompatibleErrors=*/false),
        Factory(Context) {
    // Any finding may be the only one that is left after a baseline.
    Context.setSelfContainedDiags(true);
  }

  bool BeginSourceFileAction(CompilerInstance &Compiler) override {
    if (Shared)
      Predefines = Shared->attach(Compiler);
    return true;
  }

  void ExecuteAction() override {
    auto Parse = [this] { ASTFrontendAction::ExecuteAction(); };
    if (Shared)
      Shared->parse(getCompilerInstance(), Predefines, U.Input, Files, Parse);
    else
      Parse();
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef File) override {
    // The checks get an engine of their own, which '-w' does not silence.
    Reporter = createCompiler(std::make_shared<CompilerInvocation>(),
                              Compiler.getFileManager(), Collector);
    setDiagnosticsEngine(Context, Reporter->getDiagnostics());
    Collector.BeginSourceFile(Compiler.getLangOpts());
    digestUserCode(Compiler, UserCode);
    std::vector<std::unique_ptr<ASTConsumer>> Checks;
    Checks.push_back(keepClassesUsable());
    Checks.push_back(bindTemporaryArguments());
    Checks.push_back(skipLibraryBodies(Compiler));
    if (Shared && U.Scanned.LeftOut.Headers.empty())
      Checks.push_back(deferVectorBodies());
    Checks.push_back(Factory.createASTConsumer(Compiler, File));
    return std::make_unique<UserCodeConsumer>(std::move(Checks), Collect);
  }

  void collect(ASTContext &AST) {
    Collector.EndSourceFile();
    UsesUnincluded =
        Shared && usesUnincluded(AST, U.Input, U.Scanned.SystemHeaders, Files);
    FunctionIndex Functions(AST, Files);
    const HeaderFilter Filter(U, Files);
    auto Passes = [&](const tooling::DiagnosticMessage &M) {
      return Filter.passes(M.FilePath);
    };
    for (const ClangTidyError &Diagnostic : Collector.take()) {
      Finding F = toFinding(Diagnostic, U.Input.Directory, Files);
      if (StringRef(F.Check).starts_with("d3d12-")) {
        F.Function = Functions.nameAt(F.Main);
        if (Passes(Diagnostic.Message) ||
            llvm::any_of(Diagnostic.Notes, Passes))
          Result.Findings.push_back(std::move(F));
      } else if (Result.Failure.empty()) {
        // A bad option, or a NOLINTBEGIN without its end.
        Result.Failure = F.Main.File.empty() ? F.Main.Text
                                             : F.Main.File + ": " + F.Main.Text;
      }
    }
  }

  Hasher UserCode;
  bool UsesUnincluded = false;

private:
  const Unit &U;
  const Precompiled *Shared;
  std::string Predefines;
  Snapshot &Files;
  Outcome &Result;
  ClangTidyContext Context;
  ClangTidyDiagnosticConsumer Collector;
  ClangTidyASTConsumerFactory Factory;
  std::unique_ptr<CompilerInstance> Reporter;
  std::function<void(ASTContext &)> Collect = [this](ASTContext &AST) {
    collect(AST);
  };
};

} // namespace

/// Gives each function that has a gap the error in it, if it has one.
static void blame(ArrayRef<CompileError> Seen, const Unit &U, Snapshot &Files,
                  Coverage &Functions) {
  std::map<Position, const CompileError *> ByPlace;
  llvm::StringMap<std::string> Paths;
  for (const CompileError &E : Seen) {
    std::string &Path = Paths[E.File];
    if (Path.empty())
      Path = Files.canonical(absolutePath(E.File, U.Input.Directory));
    ByPlace.try_emplace({Path, E.Offset}, &E);
  }
  for (auto &[Body, Function] : Functions) {
    if (!Function.HasGap)
      continue;
    const unsigned Line =
        Files.text(Body.File).take_front(Function.Offset).rfind('\n') + 1;
    const auto Next = ByPlace.lower_bound({Body.File, Line});
    if (Next != ByPlace.end() && Next->first.File == Body.File &&
        Next->first.Offset <= Function.End)
      std::tie(Function.Offset, Function.Cause) =
          std::tie(Next->first.Offset, Next->second->Text);
  }
}

/// Nothing if it crashes, or if \p Shared may have changed the outcome.
static std::optional<Outcome> tryAnalyse(const Unit &U,
                                         const ProjectKnowledge &Knowledge,
                                         const Precompiled *Shared,
                                         ConfirmedErrors &Confirmed,
                                         Snapshot &Files) {
  std::optional<Outcome> Accepted;
  runIsolated([&] {
    Outcome Result;
    ProjectScope Scope(Knowledge, Result.Report);
    CheckAction Action(U, Shared, Files, Result);
    Errors Seen;
    runFrontend(U.Input, Files, Action, Seen);
    if (const CompileError *Fatal = Seen.first(CompileError::Fatal))
      Result.Failure = Fatal->describe();
    if (!Shared)
      Confirmed.add(Seen);
    else if (!Confirmed.cover(Seen) || !Result.Failure.empty() ||
             Action.UsesUnincluded ||
             Action.UserCode.finish() != U.Scanned.UserCode)
      return;
    if (const CompileError *First = Seen.first(CompileError::Plain))
      Result.FirstError = First->describe();
    blame(Seen.All, U, Files, Result.Report.Functions);
    Result.Told = Knowledge.digestFor(Result.Report);
    Accepted =
        Result.Failure.empty() ? std::move(Result) : Outcome{Result.Failure};
  });
  return Accepted;
}

Analysis analyse(const Unit &U, const ProjectKnowledge &Knowledge,
                 const Precompiled *Shared, ConfirmedErrors &Confirmed,
                 Snapshot &Files) {
  if (Shared)
    if (auto Result = tryAnalyse(U, Knowledge, Shared, Confirmed, Files))
      return {std::move(*Result), /*UsedSharedHeaders=*/true};
  if (!U.Scanned.Crashed)
    if (auto Result = tryAnalyse(U, Knowledge, nullptr, Confirmed, Files))
      return {std::move(*Result)};
  return {{"the parser or a check crashed on it"}, false, /*Crashed=*/true};
}

} // namespace clang::tidy::d3d12::audit
