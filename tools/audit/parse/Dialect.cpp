// MSVC's dialect, as far as no flag of Clang gives it.

#include "tools/audit/parse/Dialect.h"
#include "tools/audit/input/Authorship.h"
#include "tools/audit/parse/Identity.h"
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

/// Gives the parser another token where MSVC reads a keyword otherwise than
/// Clang does. The text stays as it is, since fixes copy from it.
class Keywords {
public:
  explicit Keywords(Preprocessor &PP) : PP(PP), SM(PP.getSourceManager()) {
    Last.startToken();
    BeforeLast.startToken();
  }

  void adapt(Token &Tok) {
    if (Tok.is(tok::kw_default) && defaultIsName(Tok)) {
      if (!Names)
        Names = std::make_unique<IdentifierTable>();
      replace(Tok, Names->get("default"));
    } else if (Tok.is(tok::kw_alignas) && amidSpecifiers(Tok)) {
      replace(Tok, *PP.getIdentifierInfo("_Alignas"));
    }
    if (!Tok.isAnnotation())
      BeforeLast = std::exchange(Last, Tok);
  }

private:
  void replace(Token &Tok, IdentifierInfo &With) {
    // While it parses tentatively, Clang has a copy to come back to.
    bool IsCached = PP.isBacktrackEnabled() && PP.IsPreviousCachedToken(Tok);
    Tok.setIdentifierInfo(&With);
    Tok.setKind(With.getTokenID());
    if (IsCached)
      PP.ReplacePreviousCachedToken(Tok);
  }

  /// To MSVC, it is a keyword only as a label and after a function.
  bool defaultIsName(const Token &Tok) const {
    const bool Declared = Names != nullptr;
    if (Last.is(tok::equal))
      return Declared && endsVariable(BeforeLast);
    if (!Last.isOneOf(tok::semi, tok::l_brace, tok::r_brace, tok::colon,
                      tok::comma, tok::r_paren, tok::r_square, tok::kw_else))
      return true;
    if (Tok.getLocation().isMacroID())
      return Declared && Last.is(tok::comma);
    std::optional<Token> Next = spelledAfter(Tok);
    return Next && !Next->isOneOf(tok::colon, tok::raw_identifier);
  }

  static bool endsVariable(const Token &Tok) {
    return Tok.is(tok::r_square) ||
           (Tok.is(tok::identifier) &&
            !llvm::is_contained({"final", "override", "sealed"},
                                Tok.getIdentifierInfo()->getName()));
  }

  /// As in 'static alignas(16) float', where Clang allows only C's keyword.
  bool amidSpecifiers(const Token &Alignas) const {
    if (!Last.getIdentifierInfo() || Last.isOneOf(tok::kw_class, tok::kw_struct,
                                                  tok::kw_union, tok::kw_enum))
      return false;
    std::optional<Token> Next = spelledAfter(Alignas);
    for (int Depth = 0; Next && Next->isNot(tok::eof);) {
      Depth += Next->is(tok::l_paren) - Next->is(tok::r_paren);
      Next = spelledAfter(*Next);
      if (Depth == 0)
        break;
    }
    return Next && Next->is(tok::raw_identifier);
  }

  std::optional<Token> spelledAfter(const Token &Tok) const {
    return Lexer::findNextToken(SM.getSpellingLoc(Tok.getLocation()), SM,
                                PP.getLangOpts());
  }

  Preprocessor &PP;
  const SourceManager &SM;
  Token Last, BeforeLast;
  /// Has no keywords. A token that is replayed, as those of an inline method
  /// are, takes its kind from its identifier again.
  std::unique_ptr<IdentifierTable> Names;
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
  PP.setTokenWatcher([&Compiler, Adapter = Keywords(PP), Errors = 0U,
                      Watcher = std::move(Watcher)](const Token &Tok) mutable {
    // A declaration's errors come before the token after its semicolon.
    if (const unsigned Now = Compiler.getDiagnostics().getNumErrors();
        std::exchange(Errors, Now) != Now && Compiler.hasSema())
      bindTemporaries(Compiler.getSema());
    // It is the very token that the parser is about to get.
    Adapter.adapt(const_cast<Token &>(Tok));
    Watcher(Tok);
  });
}

} // namespace clang::tidy::d3d12::audit
