// A precompiled header that holds declarations, and no macros.

#include "tools/audit/parse/Precompiled.h"
#include "checks/Compat.h"
#include "tools/audit/parse/Frontend.h"
#include "tools/audit/parse/LibraryBodies.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/Support/Signals.h"

namespace clang::tidy::d3d12::audit {

namespace fs = llvm::sys::fs;

namespace {

class MacroEraser : public ASTConsumer {
public:
  explicit MacroEraser(Preprocessor &PP) : PP(PP) {}

  /// Clang writes no macro that is built in, nor what it was before.
  void HandleTranslationUnit(ASTContext &) override {
    MacroInfo *Builtin = PP.AllocateMacroInfo(SourceLocation());
    Builtin->setIsBuiltinMacro();
    for (const auto &Entry : PP.getIdentifierTable())
      if (Entry.second->hadMacroDefinition())
        PP.appendDefMacroDirective(Entry.second, Builtin);
  }

private:
  Preprocessor &PP;
};

class WriteAction : public GeneratePCHAction {
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef File) override {
    std::vector<std::unique_ptr<ASTConsumer>> Steps;
    Steps.push_back(std::make_unique<MacroEraser>(Compiler.getPreprocessor()));
    Steps.push_back(skipLibraryBodies(Compiler));
    Steps.push_back(GeneratePCHAction::CreateASTConsumer(Compiler, File));
    if (!Steps.back())
      return nullptr;
    return std::make_unique<MultiplexConsumer>(std::move(Steps));
  }
};

class LinesWithErrors : public DiagnosticConsumer {
public:
  explicit LinesWithErrors(std::set<unsigned> &Lines) : Lines(Lines) {}

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    DiagnosticConsumer::HandleDiagnostic(Level, Info);
    if (Level < DiagnosticsEngine::Error || Info.getLocation().isInvalid())
      return;
    const SourceManager &SM = Info.getSourceManager();
    SourceLocation Loc = SM.getExpansionLoc(Info.getLocation());
    while (Loc.isValid() && !SM.isWrittenInMainFile(Loc))
      Loc = SM.getIncludeLoc(SM.getFileID(Loc));
    if (Loc.isValid())
      Lines.insert(SM.getSpellingLineNumber(Loc));
  }

private:
  std::set<unsigned> &Lines;
};

} // namespace

std::unique_ptr<Precompiled> Precompiled::build(const Source &Prefix,
                                                Replay Headers, Snapshot &Files,
                                                std::set<unsigned> &BadLines) {
  SmallString<256> Path;
  if (fs::createTemporaryFile("d3d12-audit", "pch", Path))
    return nullptr;
  llvm::sys::RemoveFileOnSignal(Path);
  std::unique_ptr<Precompiled> New(new Precompiled(Path, std::move(Headers)));

  WriteAction Action;
  LinesWithErrors Errors(BadLines);
  if (!runFrontend(Prefix, Files, Action, Errors, [&](CompilerInvocation &I) {
        I.getFrontendOpts().ProgramAction = frontend::GeneratePCH;
        I.getFrontendOpts().OutputFile = New->Path;
        I.getLangOpts().PCHInstantiateTemplates = true;
        // A parse that needs one body which was put off loads them all.
        I.getLangOpts().DelayedTemplateParsing = false;
      }))
    return nullptr;
  return New;
}

Precompiled::~Precompiled() { std::ignore = fs::remove(Path); }

std::string Precompiled::attach(CompilerInstance &Compiler) const {
  PreprocessorOptions &Options = Compiler.getPreprocessorOpts();
  Options.ImplicitPCHInclude = Path;
  // It was made from the same snapshot with the same flags.
  Options.DisablePCHOrModuleValidation = DisableValidationForModuleKind::PCH;
  return Compiler.getPreprocessor().getPredefines();
}

void Precompiled::parse(CompilerInstance &Compiler, std::string Predefines,
                        const Source &S, Snapshot &Files,
                        llvm::function_ref<void()> Parse) const {
  // Undo all that loading the header has done to the preprocessor.
  Preprocessor &PP = Compiler.getPreprocessor();
  PP.setPredefines(std::move(Predefines));
  PP.setCounterValue(0);
  PP.getHeaderSearchInfo().SetExternalSource(nullptr);
  DirectivesProvider Provider(Compiler, [&](FileEntryRef File) {
    return Headers.of(Files.find(absolutePath(File.getName(), S.Directory)));
  });
  Parse();
}

} // namespace clang::tidy::d3d12::audit
