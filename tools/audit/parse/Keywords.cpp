// The tokens that MSVC reads otherwise than Clang does.

#include "tools/audit/parse/Keywords.h"
#include "clang/Lex/MacroArgs.h"
#include "clang/Sema/Sema.h"

namespace clang::tidy::d3d12::audit {

namespace {

/// Collects the expansions of macros whose `...` is given an empty argument.
class EmptyArguments : public PPCallbacks {
public:
  llvm::DenseSet<SourceLocation> Found;

  void MacroExpands(const Token &Name, const MacroDefinition &Macro,
                    SourceRange, const MacroArgs *Given) override {
    const MacroInfo &Own = *Macro.getMacroInfo();
    if (Given && Own.isVariadic() && !Given->isVarargsElidedUse() &&
        Given->getUnexpArgument(Own.getNumParams() - 1)->is(tok::eof))
      Found.insert(Name.getLocation());
  }
};

} // namespace

Keywords::Keywords(CompilerInstance &Compiler)
    : Compiler(Compiler), PP(Compiler.getPreprocessor()),
      SM(PP.getSourceManager()) {
  Last.startToken();
  BeforeLast.startToken();
  auto Watch = std::make_unique<EmptyArguments>();
  GivenNothing = &Watch->Found;
  PP.addPPCallbacks(std::move(Watch));
}

void Keywords::adapt(Token &Tok) {
  switch (Tok.getKind()) {
  case tok::identifier:
    adaptName(Tok);
    break;
  case tok::kw_default:
    if (!defaultIsName(Tok))
      break;
    if (!Names)
      Names = std::make_unique<IdentifierTable>();
    replace(Tok, Names->get("default"));
    break;
  case tok::kw_alignas:
    if (amidSpecifiers(Tok))
      replace(Tok, *PP.getIdentifierInfo("_Alignas"));
    break;
  case tok::kw_public:
    if (Last.isOneOf(tok::kw_typedef, tok::kw_const, tok::kw_static))
      drop(Tok);
    break;
  case tok::kw_long:
  case tok::kw_unsigned:
    joinTypeName(Tok);
    break;
  case tok::comma:
    if (precedesNoArguments(Tok))
      drop(Tok);
    break;
  case tok::colon:
    if (retypesEnum())
      while (!Tok.isOneOf(tok::l_brace, tok::semi, tok::eof))
        drop(Tok);
    break;
  default:
    break;
  }
  // What came in the place of a dropped token has been here already.
  if (!Tok.isAnnotation() && Tok.getLocation() != Last.getLocation())
    BeforeLast = std::exchange(Last, Tok);
}

void Keywords::adaptName(Token &Tok) {
  if (Last.is(tok::kw_for) && Tok.getIdentifierInfo()->isStr("each")) {
    InForEach = true;
    drop(Tok);
  } else if (InForEach && Tok.getIdentifierInfo()->isStr("in")) {
    InForEach = false;
    Token Colon = Tok;
    Colon.setIdentifierInfo(nullptr);
    Colon.setKind(tok::colon);
    replace(Tok, Colon);
  } else if (Last.isOneOf(tok::kw_class, tok::kw_struct) &&
             isUndefinedMacroOfClass(Tok)) {
    drop(Tok);
  }
}

/// For 'unsigned int(x)', where Clang allows only a name of one token.
void Keywords::joinTypeName(Token &Tok) {
  static constexpr std::pair<StringRef, CanQualType ASTContext::*> Types[] = {
      {"long long(", &ASTContext::LongLongTy},
      {"unsigned char(", &ASTContext::UnsignedCharTy},
      {"unsigned int(", &ASTContext::UnsignedIntTy},
      {"unsigned long long(", &ASTContext::UnsignedLongLongTy},
      {"unsigned long(", &ASTContext::UnsignedLongTy},
      {"unsigned short(", &ASTContext::UnsignedShortTy}};
  // After a word other than this, it is part of a declaration.
  if ((Last.getIdentifierInfo() && Last.isNot(tok::kw_return)) ||
      Tok.getLocation().isMacroID() || !Compiler.hasSema())
    return;
  const char *Text = SM.getCharacterData(Tok.getLocation());
  for (auto [Start, Type] : Types) {
    if (std::strncmp(Text, Start.data(), Start.size()) != 0)
      continue;
    Token Joined;
    Joined.startToken();
    Joined.setKind(tok::annot_typename);
    Joined.setLocation(Tok.getLocation());
    Joined.setAnnotationValue(
        (Compiler.getASTContext().*Type).getAsOpaquePtr());
    BeforeLast = std::exchange(Last, Tok);
    for (size_t Left = Start.count(' '); Left; --Left)
      drop(Tok);
    Joined.setAnnotationEndLoc(Tok.getLocation());
    return replace(Tok, Joined);
  }
}

/// While it parses tentatively, Clang has a copy to come back to.
static bool isCached(const Preprocessor &PP, const Token &Tok) {
  return PP.isBacktrackEnabled() && PP.IsPreviousCachedToken(Tok);
}

void Keywords::replace(Token &Tok, const Token &With) {
  if (isCached(PP, Tok))
    PP.ReplacePreviousCachedToken(With);
  Tok = With;
}

void Keywords::replace(Token &Tok, IdentifierInfo &With) {
  Token Renamed = Tok;
  Renamed.setIdentifierInfo(&With);
  Renamed.setKind(With.getTokenID());
  replace(Tok, Renamed);
}

void Keywords::drop(Token &Tok) {
  if (isCached(PP, Tok))
    PP.ReplacePreviousCachedToken({});
  PP.Lex(Tok);
}

static bool endsVariable(const Token &Tok) {
  return Tok.is(tok::r_square) ||
         (Tok.is(tok::identifier) &&
          !llvm::is_contained({"final", "override", "sealed"},
                              Tok.getIdentifierInfo()->getName()));
}

/// To MSVC, it is a keyword only as a label and after a function.
bool Keywords::defaultIsName(const Token &Tok) const {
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

/// As in 'static alignas(16) float', where Clang allows only C's keyword.
bool Keywords::amidSpecifiers(const Token &Alignas) const {
  if (!Last.getIdentifierInfo() ||
      Last.isOneOf(tok::kw_class, tok::kw_struct, tok::kw_union, tok::kw_enum))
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

/// The comma in 'f(x, __VA_ARGS__)'. Clang drops it only if the macro was not
/// even given an empty argument.
bool Keywords::precedesNoArguments(const Token &Comma) const {
  SourceLocation Loc = Comma.getLocation();
  while (Loc.isMacroID() && SM.isMacroArgExpansion(Loc))
    Loc = SM.getImmediateSpellingLoc(Loc);
  if (!Loc.isMacroID() ||
      !GivenNothing->contains(SM.getImmediateExpansionRange(Loc).getBegin()))
    return false;
  const std::optional<Token> Next = spelledAfter(Comma);
  return Next && Next->is(tok::raw_identifier) &&
         Next->getRawIdentifier() == "__VA_ARGS__";
}

std::optional<Token> Keywords::spelledAfter(const Token &Tok) const {
  return Lexer::findNextToken(SM.getSpellingLoc(Tok.getLocation()), SM,
                              PP.getLangOpts());
}

static const NamedDecl *lookUp(Sema &Parser, const Token &Name,
                               Sema::LookupNameKind Kind) {
  return Parser.LookupSingleName(Parser.getCurScope(), Name.getIdentifierInfo(),
                                 Name.getLocation(), Kind);
}

/// As in 'class ENGINE_API Device {', when a missing header was to define it.
bool Keywords::isUndefinedMacroOfClass(const Token &Name) const {
  if (!Compiler.getDiagnostics().hasErrorOccurred() || !Compiler.hasSema() ||
      Name.getLocation().isMacroID())
    return false;
  auto IsName = [](const std::optional<Token> &Word) {
    return Word && Word->is(tok::raw_identifier) &&
           !llvm::is_contained({"abstract", "final", "sealed"},
                               Word->getRawIdentifier());
  };
  const std::optional<Token> Class = spelledAfter(Name);
  if (!IsName(Class) || PP.isMacroDefined(Class->getRawIdentifier()))
    return false;
  const std::optional<Token> Next = spelledAfter(*Class);
  return Next && !IsName(Next) &&
         Next->isOneOf(tok::l_brace, tok::colon, tok::raw_identifier) &&
         !lookUp(Compiler.getSema(), Name, Sema::LookupTagName);
}

/// At the colon of 'enum Kind : int', if another declaration has no type.
bool Keywords::retypesEnum() const {
  if (BeforeLast.isNot(tok::kw_enum) || Last.isNot(tok::identifier) ||
      !Compiler.hasSema())
    return false;
  Sema &Parser = Compiler.getSema();
  if (const auto *Earlier =
          dyn_cast_or_null<EnumDecl>(lookUp(Parser, Last, Sema::LookupTagName)))
    return !Earlier->isFixed() &&
           Earlier->getDeclContext()->getRedeclContext()->Equals(
               Parser.CurContext->getRedeclContext());
  // The SDK's definition, which has none, may be yet to come.
  const StringRef Name = Last.getIdentifierInfo()->getName();
  return Parser.CurContext->isTranslationUnit() &&
         llvm::any_of(
             ArrayRef<StringRef>{"D3D11_", "D3D12_", "D3D_", "DXGI_"},
             [&](StringRef Prefix) { return Name.starts_with(Prefix); });
}

} // namespace clang::tidy::d3d12::audit
