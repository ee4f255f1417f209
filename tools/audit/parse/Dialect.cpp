// MSVC's dialect, as far as no flag of Clang gives it.

#include "tools/audit/parse/Dialect.h"
#include "tools/audit/input/Authorship.h"
#include "tools/audit/parse/Identity.h"
#include "tools/audit/parse/Keywords.h"
#include "tools/audit/parse/Temporaries.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/Utils.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"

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
  explicit Installer(std::function<void(Preprocessor &)> Prepare)
      : Prepare(std::move(Prepare)) {}

  void attachToPreprocessor(Preprocessor &PP) override { Prepare(PP); }
  void attachToASTReader(ASTReader &) override {}

private:
  std::function<void(Preprocessor &)> Prepare;
};

} // namespace

void onPreprocessor(CompilerInstance &Compiler,
                    std::function<void(Preprocessor &)> Prepare) {
  Compiler.addDependencyCollector(
      std::make_shared<Installer>(std::move(Prepare)));
}

void adaptToDialect(CompilerInstance &Compiler) {
  const bool PosesAsMsvc = poseAsMsvc(Compiler.getInvocation());
  onPreprocessor(Compiler, [&Compiler, PosesAsMsvc](Preprocessor &PP) {
    PP.addPPCallbacks(std::make_unique<SdkCopies>(PP));
    PP.addPPCallbacks(std::make_unique<Pins>(PP));
    if (PosesAsMsvc)
      keepIdentitiesApart(PP);
    watchTokens(Compiler, [](const Token &) {});
  });
}

/// In UTF-8, a character that was one byte in its file no longer fits a char.
static void narrowCharacter(Preprocessor &PP, Token &Tok) {
  if (Tok.isNot(tok::char_constant) || !Tok.getLiteralData())
    return;
  const StringRef Text(Tok.getLiteralData(), Tok.getLength());
  SmallVector<llvm::UTF16> Units;
  if (llvm::isASCII(Text) || !llvm::convertUTF8ToUTF16String(Text, Units) ||
      Units.size() != 3)
    return;
  const SourceLocation Loc = Tok.getLocation();
  PP.CreateString("'\\x" + llvm::utohexstr(uint8_t(Units[1])) + "'", Tok);
  Tok.setLocation(Loc);
}

void watchTokens(CompilerInstance &Compiler,
                 llvm::unique_function<void(const Token &)> Watcher) {
  Preprocessor &PP = Compiler.getPreprocessor();
  std::optional<Keywords> Adapter;
  if (PP.getLangOpts().MSVCCompat && PP.getLangOpts().CPlusPlus)
    Adapter.emplace(Compiler);
  PP.setTokenWatcher([&Compiler, &PP, Adapter = std::move(Adapter), Errors = 0U,
                      Watcher = std::move(Watcher)](const Token &Tok) mutable {
    Watcher(Tok);
    // It is the very token that the parser is about to get.
    auto &Next = const_cast<Token &>(Tok);
    narrowCharacter(PP, Next);
    if (!Adapter)
      return;
    // A declaration's errors come before the token after its semicolon.
    if (const unsigned Now = Compiler.getDiagnostics().getNumErrors();
        std::exchange(Errors, Now) != Now && Compiler.hasSema())
      bindTemporaries(Compiler.getSema());
    Adapter->adapt(Next);
  });
}

} // namespace clang::tidy::d3d12::audit
