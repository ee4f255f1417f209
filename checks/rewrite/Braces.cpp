// The braces of an `if` that has lost all its statements but one.

#include "checks/model/Names.h"
#include "checks/rewrite/Leftovers.h"
#include "clang/Lex/Lexer.h"
#include "llvm/Support/Regex.h"
#include "llvm/TargetParser/Triple.h"

namespace clang::tidy::d3d12 {

static constexpr StringRef Blanks = " \t\r\n";

/// The tokens of \p Text, as parts of it.
static std::vector<StringRef> tokensOf(StringRef Text) {
  LangOptions Options;
  std::vector<std::string> Includes;
  LangOptions::setLangDefaults(Options, Language::CXX, {}, Includes);
  // The lexer needs a null at the end.
  const std::string Copy = Text.str();
  Lexer Lex({}, Options, Copy.data(), Copy.data(), Copy.data() + Copy.size());
  std::vector<StringRef> Tokens;
  Token Next;
  for (Lex.LexFromRawLexer(Next); Next.isNot(tok::eof);
       Lex.LexFromRawLexer(Next))
    Tokens.push_back(Text.take_front(Lex.getCurrentBufferOffset())
                         .take_back(Next.getLength()));
  return Tokens;
}

/// \p Tokens from behind the bracket that closes the one at their front.
static ArrayRef<StringRef> afterBrackets(ArrayRef<StringRef> Tokens) {
  for (int Depth = 0; !Tokens.empty();) {
    Depth += isOneOf(Tokens.front(), {"(", "{"}) -
             isOneOf(Tokens.front(), {")", "}"});
    Tokens = Tokens.drop_front();
    if (Depth <= 0)
      break;
  }
  return Tokens;
}

namespace {

/// An `if` that is no part of a chain with `else`, which keeps its braces.
struct Branch {
  /// From the end of the condition to that of the closing brace.
  StringRef Text;
  size_t Statements;
};

struct Branches {
  std::vector<Branch> Braced;
  size_t Unbraced = 0;
};

} // namespace

static Branches branchesOf(StringRef Text) {
  const std::vector<StringRef> Tokens = tokensOf(Text);
  Branches Found;
  for (size_t Index = 1; Index + 1 < Tokens.size(); ++Index) {
    if (Tokens[Index] != "if" || Tokens[Index + 1] != "(" ||
        isOneOf(Tokens[Index - 1], {"else", "#"}))
      continue;
    const ArrayRef<StringRef> Body =
        afterBrackets(ArrayRef(Tokens).drop_front(Index + 1));
    if (Body.empty() || Body.front() != "{") {
      ++Found.Unbraced;
      continue;
    }
    const ArrayRef<StringRef> Rest = afterBrackets(Body),
                              Block = Body.drop_back(Rest.size());
    const char *Begin = std::prev(Body.begin())->end();
    if (!Rest.empty() && !isOneOf(Rest.front(), {"else", ";"}))
      Found.Braced.push_back({StringRef(Begin, Block.back().end() - Begin),
                              size_t(llvm::count(Block, ";"))});
  }
  return Found;
}

/// The one statement in \p Block, with the blanks that part it from its `if`.
/// It is a jump or starts with an object, and so is no macro with several.
static std::optional<std::string> unbraced(StringRef Block) {
  const llvm::Regex Lone("^((return|break|continue|goto|throw)([ (][^;{}]*)?|"
                         "[[:alnum:]_]+(->|\\.)[^;{}]*);([ \t]*//.*)?$");
  Block = Block.ltrim(Blanks);
  if (!Block.consume_front("{") || !Block.consume_back("}"))
    return std::nullopt;
  const StringRef Statement = Block.trim(Blanks);
  if (!Lone.match(Statement) || Statement.contains('\n'))
    return std::nullopt;
  const StringRef Before = Block.take_front(Statement.data() - Block.data());
  const size_t Break = Before.rfind('\n');
  if (Break == StringRef::npos)
    return (" " + Statement).str();
  return ((Before.contains('\r') ? "\r" : "") + Before.drop_front(Break) +
          Statement)
      .str();
}

static std::optional<JointEdit>
withoutBraces(const Branch &Block, ArrayRef<Edit *> List, StringRef Text) {
  const unsigned Begin = Block.Text.data() - Text.data(),
                 End = Begin + Block.Text.size();
  const size_t First =
      llvm::partition_point(
          List, [&](const Edit *Each) { return Each->end() <= Begin; }) -
      List.begin();
  const ArrayRef<Edit *> Within = List.drop_front(First).take_while(
      [&](const Edit *Each) { return Each->Begin.Offset < End; });
  const StringRef Beside = Text.drop_front(End).split('\n').first.ltrim(Blanks);
  if (Within.empty() || Within.front()->Begin.Offset < Begin ||
      Within.back()->end() > End || Block.Statements < 2 ||
      containsAny(Block.Text, {"/*", "#", "\\\n", "\\\r"}) ||
      !(Beside.empty() || Beside.starts_with("//")))
    return std::nullopt;
  std::string Edited;
  unsigned Copied = Begin;
  for (const Edit *Each : Within) {
    Edited += Text.slice(Copied, Each->Begin.Offset).str() + Each->Text;
    Copied = Each->end();
  }
  const std::optional<std::string> Statement =
      unbraced(Edited + Text.slice(Copied, End).str());
  if (!Statement)
    return std::nullopt;
  return JointEdit{
      First,
      Within.size(),
      {movedTo(Within.front()->Begin, Begin), End - Begin, *Statement}};
}

std::vector<JointEdit> needlessBraces(ArrayRef<Edit *> List, StringRef Text) {
  const Branches All = branchesOf(Text);
  const size_t Lone = llvm::count_if(
      All.Braced, [](const Branch &Each) { return Each.Statements == 1; });
  std::vector<JointEdit> Found;
  if (All.Unbraced <= Lone)
    return Found;
  // The outermost comes first, and takes the edits of those in it.
  for (const Branch &Each : All.Braced)
    if (const std::optional<JointEdit> Joint = withoutBraces(Each, List, Text);
        Joint && (Found.empty() ||
                  Found.back().Instead.end() <= Joint->Instead.Begin.Offset))
      Found.push_back(*Joint);
  return Found;
}

} // namespace clang::tidy::d3d12
