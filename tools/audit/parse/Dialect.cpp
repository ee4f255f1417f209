// MSVC's dialect, as far as no flag of Clang gives it.

#include "tools/audit/parse/Dialect.h"
#include "tools/audit/input/Authorship.h"
#include "tools/audit/parse/Identity.h"
#include "tools/audit/parse/Keywords.h"
#include "tools/audit/parse/Temporaries.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/Utils.h"
#include "clang/Lex/Preprocessor.h"

namespace clang::tidy::d3d12::audit {

namespace {

/// Acts as if each copy of an SDK header began with the system_header pragma.
class SdkCopies : public PPCallbacks {
public:
  explicit SdkCopies(Preprocessor &PP) : PP(PP) {}

  void LexedFileChanged(FileID ID, LexedFileChangeReason Reason,
                        SrcMgr::CharacteristicKind Kind, FileID,
                        SourceLocation) override {
    SourceManager &SM = PP.getSourceManager();
    if (Reason != LexedFileChangeReason::EnterFile || SrcMgr::isSystem(Kind) ||
        ID == SM.getMainFileID() || !isSdkHeader(SM.getBufferData(ID)))
      return;
    // A note gives the number of the line after its own.
    SM.AddLineNote(SM.getLocForStartOfFile(ID), /*LineNo=*/2, /*FilenameID=*/-1,
                   /*IsFileEntry=*/false, /*IsFileExit=*/false,
                   SrcMgr::C_System);
  }

private:
  Preprocessor &PP;
};

class Pins : public PPCallbacks {
public:
  explicit Pins(Preprocessor &PP) : PP(PP) {}

  void MacroDefined(const Token &Name, const MacroDirective *Macro) override {
    IdentifierInfo *Id = Name.getIdentifierInfo();
    if (StringRef Rest = Id->getName(); Rest.consume_front(PinPrefix))
      Values[PP.getIdentifierInfo(Rest)] =
          const_cast<MacroInfo *>(Macro->getMacroInfo());
    else if (MacroInfo *Value = Values.lookup(Id))
      PP.appendDefMacroDirective(Id, Value, Name.getLocation());
  }

private:
  Preprocessor &PP;
  llvm::DenseMap<IdentifierInfo *, MacroInfo *> Values;
};

/// This interface is the one way to a preprocessor that works for any action.
class Installer : public DependencyCollector {
public:
  explicit Installer(CompilerInstance &Compiler)
      : Compiler(Compiler), PosesAsMsvc(poseAsMsvc(Compiler.getInvocation())) {}

  void attachToPreprocessor(Preprocessor &PP) override {
    PP.addPPCallbacks(std::make_unique<SdkCopies>(PP));
    PP.addPPCallbacks(std::make_unique<Pins>(PP));
    if (PosesAsMsvc)
      keepIdentitiesApart(PP);
    watchTokens(Compiler, [](const Token &) {});
  }
  void attachToASTReader(ASTReader &) override {}

private:
  CompilerInstance &Compiler;
  bool PosesAsMsvc;
};

} // namespace

void adaptToDialect(CompilerInstance &Compiler) {
  Compiler.addDependencyCollector(std::make_shared<Installer>(Compiler));
}

void watchTokens(CompilerInstance &Compiler,
                 llvm::unique_function<void(const Token &)> Watcher) {
  Preprocessor &PP = Compiler.getPreprocessor();
  if (!PP.getLangOpts().MSVCCompat || !PP.getLangOpts().CPlusPlus) {
    PP.setTokenWatcher(std::move(Watcher));
    return;
  }
  PP.setTokenWatcher([&Compiler, Adapter = Keywords(Compiler), Errors = 0U,
                      Watcher = std::move(Watcher)](const Token &Tok) mutable {
    // A declaration's errors come before the token after its semicolon.
    if (const unsigned Now = Compiler.getDiagnostics().getNumErrors();
        std::exchange(Errors, Now) != Now && Compiler.hasSema())
      bindTemporaries(Compiler.getSema());
    Watcher(Tok);
    // It is the very token that the parser is about to get.
    Adapter.adapt(const_cast<Token &>(Tok));
  });
}

} // namespace clang::tidy::d3d12::audit
