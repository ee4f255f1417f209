// What the preprocessor made of the user's code.

#include "tools/audit/parse/UserCode.h"
#include "tools/audit/parse/Dialect.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"

namespace clang::tidy::d3d12::audit {

namespace {

class SkippedBlocks : public PPCallbacks {
public:
  SkippedBlocks(const SourceManager &SM, Hasher &Digest)
      : SM(SM), Digest(Digest) {}

  void SourceRangeSkipped(SourceRange Range, SourceLocation) override {
    if (!SM.isInSystemHeader(Range.getBegin()))
      Digest << "skipped" << SM.getFileOffset(Range.getBegin());
  }

private:
  const SourceManager &SM;
  Hasher &Digest;
};

} // namespace

void digestUserCode(CompilerInstance &Compiler, Hasher &Digest) {
  Preprocessor &PP = Compiler.getPreprocessor();
  const SourceManager &SM = PP.getSourceManager();
  PP.addPPCallbacks(std::make_unique<SkippedBlocks>(SM, Digest));
  watchTokens(Compiler, [&](const Token &Tok) {
    if (Tok.isAnnotation() || Tok.is(tok::eof) ||
        SM.isInSystemHeader(Tok.getLocation()))
      return;
    // By name, since the parser turns some keywords into identifiers.
    SmallString<64> Buffer;
    if (Tok.isLiteral())
      Digest << PP.getSpelling(Tok, Buffer);
    else if (const IdentifierInfo *Name = Tok.getIdentifierInfo())
      Digest << Name->getName();
    else
      Digest << Tok.getKind();
  });
}

} // namespace clang::tidy::d3d12::audit
