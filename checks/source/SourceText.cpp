#include "checks/source/SourceText.h"
#include "clang/Basic/FileManager.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

namespace clang::tidy::d3d12 {

size_t FileText::wordFrom(unsigned Offset) const {
  return llvm::partition_point(
             Words, [&](const Word &W) { return W.Offset < Offset; }) -
         Words.begin();
}

ArrayRef<unsigned> FileText::occurrences(StringRef Name, unsigned Begin,
                                         unsigned End) const {
  const auto Found = Identifiers.find(Name);
  if (Found == Identifiers.end() || End < Begin)
    return {};
  return {llvm::lower_bound(Found->second, wordFrom(Begin)),
          llvm::lower_bound(Found->second, wordFrom(End))};
}

bool FileText::hasConditional(unsigned Begin, unsigned End) const {
  auto Each = llvm::partition_point(
      Directives, [&](const Directive &D) { return D.Begin < Begin; });
  for (; Each != Directives.end() && Each->Begin < End; ++Each)
    if (Each->Kind != Directive::Other)
      return true;
  return false;
}

unsigned FileText::branchEnd(unsigned Offset) const {
  int Depth = 0;
  for (const Directive &Each : Directives) {
    if (Each.Begin < Offset)
      continue;
    if (!Depth &&
        (Each.Kind == Directive::Else || Each.Kind == Directive::EndIf))
      return Each.Begin;
    Depth += (Each.Kind == Directive::If) - (Each.Kind == Directive::EndIf);
  }
  return ~0U;
}

unsigned FileText::lineStart(unsigned Offset) const {
  return Text.take_front(Offset).find_last_of("\r\n") + 1;
}

StringRef FileText::indentAt(unsigned Offset) const {
  return Text.drop_front(lineStart(Offset)).take_while([](char C) {
    return C == ' ' || C == '\t';
  });
}

StringRef FileText::lineEnding(unsigned Offset) const {
  const StringRef Rest = Text.drop_front(Offset);
  return (Rest.contains('\n') ? Rest : Text).detectEOL();
}

static void addDirective(ArrayRef<FileText::Word> Line, unsigned End,
                         bool InBraces, FileText &File) {
  using Directive = FileText::Directive;
  const StringRef Name = Line.size() > 1 ? Line[1].Text : "";
  const auto Kind = Name == "include"        ? Directive::Include
                    : Name.starts_with("if") ? Directive::If
                    : Name.starts_with("el") ? Directive::Else
                    : Name == "endif"        ? Directive::EndIf
                                             : Directive::Other;
  File.Directives.push_back({Kind, Line[0].Offset, End, InBraces});
  if (Name != "define" || Line.size() < 4)
    return;
  ++File.Definitions[Line[2].Text];
  ArrayRef<FileText::Word> Body = Line.drop_front(3), Parameters;
  if (Body[0].Text == "(" &&
      Body[0].Offset == Line[2].Offset + Line[2].Text.size())
    Parameters =
        Body.take_until([](const FileText::Word &W) { return W.Text == ")"; });
  for (const FileText::Word &W : Body)
    if (llvm::none_of(Parameters, [&](const FileText::Word &P) {
          return P.Text == W.Text;
        }))
      File.MacrosNaming[W.Text].push_back({Line[2].Text, W.Offset});
}

const FileText &SourceText::of(FileID Id) {
  auto [It, IsNew] = Files.try_emplace(Id);
  FileText &File = It->second;
  if (!IsNew)
    return File;
  File.Text = SM.getBufferOrFake(Id).getBuffer();
  File.Start = SM.getLocForStartOfFile(Id);
  Lexer Lex(File.Start, Language, File.Text.begin(), File.Text.begin(),
            File.Text.end());
  int Braces = 0, Conditionals = 0;
  Token Next;
  auto Current = [&]() -> FileText::Word {
    const unsigned Offset =
        Next.getLocation().getRawEncoding() - File.Start.getRawEncoding();
    return {Offset, File.Text.substr(Offset, Next.getLength()),
            Conditionals > 0};
  };
  for (Lex.LexFromRawLexer(Next); Next.isNot(tok::eof);
       Lex.LexFromRawLexer(Next)) {
    if (Next.is(tok::hash) && Next.isAtStartOfLine()) {
      SmallVector<FileText::Word> Line;
      Lex.setParsingPreprocessorDirective(true);
      for (; !Next.isOneOf(tok::eod, tok::eof); Lex.LexFromRawLexer(Next))
        Line.push_back(Current());
      addDirective(Line, Lex.getCurrentBufferOffset(), Braces > 0, File);
      Conditionals +=
          (File.Directives.back().Kind == FileText::Directive::If) -
          (File.Directives.back().Kind == FileText::Directive::EndIf);
      continue;
    }
    Braces += Next.is(tok::l_brace) - Next.is(tok::r_brace);
    if (Next.is(tok::raw_identifier))
      File.Identifiers[Current().Text].push_back(File.Words.size());
    File.Words.push_back(Current());
  }
  return File;
}

bool SourceText::mayDiffer(const Decl &D) {
  using Directive = FileText::Directive;
  const SourceLocation Start = SM.getFileLoc(D.getBeginLoc());
  if (Start.isInvalid() || SM.isInSystemHeader(Start))
    return false;
  const FileText &File = around(Start);
  const unsigned Begin = SM.getFileOffset(Start);
  const auto After =
      llvm::partition_point(File.Directives, [&](const Directive &Each) {
        return Each.Begin < Begin;
      });
  return File.hasConditional(Begin, position(D.getEndLoc()).Offset) ||
         (After != File.Directives.end() && After->Kind == Directive::Else) ||
         (After != File.Directives.begin() &&
          After[-1].Kind == Directive::Else);
}

Position SourceText::position(SourceLocation Loc) {
  Loc = SM.getFileLoc(Loc);
  const auto [File, Offset] = SM.getDecomposedLoc(Loc);
  auto [It, IsNew] = Paths.try_emplace(File);
  if (OptionalFileEntryRef Entry =
          IsNew ? SM.getFileEntryRefForID(File) : std::nullopt)
    It->second = SM.getFileManager().getCanonicalName(*Entry);
  return {It->second, Offset, Loc};
}

StringRef SourceText::spelling(SourceRange Range) const {
  return Lexer::getSourceText(CharSourceRange::getTokenRange(Range), SM,
                              Language);
}

} // namespace clang::tidy::d3d12
