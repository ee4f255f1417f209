// The language of the attribute 'Condition'.

#include "tools/audit/msbuild/Conditions.h"
#include "tools/audit/msbuild/Toolset.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::d3d12::audit::msbuild {

namespace {

/// Evaluates while it parses. The side of an 'and' or 'or' that does not count
/// is not Live: it is parsed, but nothing in it is expanded.
class Condition {
public:
  Condition(StringRef Text, Expander &Values, const Scope &In)
      : Text(Text), Rest(Text), Values(Values), C(Values.C), In(In) {}

  bool evaluate();

private:
  bool disjunction(bool Live);
  bool conjunction(bool Live);
  bool comparison(bool Live);
  std::string factor(bool Live);
  std::string function(StringRef Name, bool Live);
  std::string operand(size_t Begin, size_t End, size_t Next, bool Live);
  bool truth(StringRef Value, bool Live);
  bool take(StringRef Token);
  bool takeWord(StringRef Word);
  void malformed();

  StringRef Text, Rest;
  Expander &Values;
  Context &C;
  const Scope &In;
  bool Undecided = false;
};

struct Operator {
  StringRef Token;
  bool IfLess, IfEqual, IfGreater;
};

} // namespace

static constexpr Operator Operators[] = {
    {"==", false, true, false}, {"!=", true, false, true},
    {"<=", true, true, false},  {">=", false, true, true},
    {"<", true, false, false},  {">", false, false, true}};

static std::string spell(bool Value) { return Value ? "true" : "false"; }

static std::optional<int> order(StringRef Left, StringRef Right) {
  std::optional<double> A = toNumber(Left), B = toNumber(Right);
  if (A && B)
    return *A < *B ? -1 : *A > *B;
  return compareVersions(Left, Right);
}

static bool areEqual(StringRef Left, StringRef Right) {
  if (auto A = toNumber(Left), B = toNumber(Right); A && B)
    return *A == *B;
  if (auto A = toBool(Left), B = toBool(Right); A && B)
    return *A == *B;
  return Left.equals_insensitive(Right);
}

void Condition::malformed() {
  C.fail("the condition " + quote(Text) + " is malformed at " +
         (Rest.empty() ? "its end" : quote(Rest)));
}

bool Condition::take(StringRef Token) {
  Rest = Rest.ltrim();
  return !C.failed() && Rest.consume_front(Token);
}

bool Condition::takeWord(StringRef Word) {
  StringRef Next = leadingName(Rest.ltrim());
  return Next.equals_insensitive(Word) && take(Next);
}

bool Condition::evaluate() {
  bool Result = disjunction(true);
  if (!Rest.trim().empty())
    malformed();
  if (Undecided)
    C.note("cannot evaluate the condition " + quote(Text) +
           ", which is taken as false");
  return Result && !Undecided && !C.failed();
}

bool Condition::disjunction(bool Live) {
  bool Result = conjunction(Live);
  while (takeWord("or"))
    Result |= conjunction(Live && !Result);
  return Result;
}

bool Condition::conjunction(bool Live) {
  bool Result = comparison(Live);
  while (takeWord("and"))
    Result &= comparison(Live && Result);
  return Result;
}

bool Condition::comparison(bool Live) {
  std::string Left = factor(Live);
  for (const Operator &Op : Operators) {
    if (!take(Op.Token))
      continue;
    std::string Right = factor(Live);
    if (Op.IfLess == Op.IfGreater)
      return areEqual(Left, Right) == Op.IfEqual;
    std::optional<int> Order = order(Left, Right);
    Undecided |= Live && !Order;
    return Order < 0 ? Op.IfLess : Order > 0 ? Op.IfGreater : Op.IfEqual;
  }
  return truth(Left, Live);
}

bool Condition::truth(StringRef Value, bool Live) {
  std::optional<bool> Result = toBool(Value);
  Undecided |= Live && !Result;
  return Result.value_or(false);
}

std::string Condition::factor(bool Live) {
  Context::Level Nested(C, "the parts of a condition");
  if (take("!"))
    return spell(!truth(factor(Live), Live));
  if (take("(")) {
    bool Result = disjunction(Live);
    if (!take(")"))
      malformed();
    return spell(Result);
  }
  if (Rest.starts_with("'")) {
    size_t End = closingQuote(Rest, 0);
    return operand(1, End, End + 1, Live);
  }
  if (Rest.substr(1).starts_with("(") && StringRef("$@%").contains(Rest[0])) {
    size_t Next = closingParenthesis(Rest, 1) + 1;
    return operand(0, Next, Next, Live);
  }
  StringRef Word = Rest.take_while(
      [](char C) { return llvm::isAlnum(C) || StringRef("_.+-").contains(C); });
  std::string Value = operand(0, Word.size(), Word.size(), Live);
  return take("(") ? function(Word, Live) : Value;
}

/// \p Next is where the following token starts, or 0 if this one has no end.
std::string Condition::operand(size_t Begin, size_t End, size_t Next,
                               bool Live) {
  if (Next == 0)
    malformed();
  StringRef Operand = Rest.slice(Begin, End);
  Rest = Rest.substr(Next);
  return Live && !C.failed() ? unescape(Values.expand(Operand, In)) : "";
}

std::string Condition::function(StringRef Name, bool Live) {
  std::string Argument = factor(Live);
  if (!take(")"))
    malformed();
  if (Name.equals_insensitive("HasTrailingSlash"))
    return spell(endsWithSlash(Argument));
  if (!Name.equals_insensitive("Exists"))
    C.fail("the condition " + quote(Text) + " calls the unknown function " +
           quote(Name));
  // In MSBuild, only these elements start from the file that they are in.
  StringRef Folder = C.Current.name().starts_with("Import") ||
                             C.Current.name() == "PropertyGroup"
                         ? folderOf(C.Current.File->Path)
                         : Values.Project.folder();
  SmallVector<StringRef> Paths = splitList(Argument);
  return spell(!Paths.empty() && llvm::all_of(Paths, [&](StringRef Path) {
    std::string Full = fullPath(Path, Folder);
    return C.find(Full) || (isInToolset(Full) && toolsetFile(Full));
  }));
}

bool holds(Element E, Expander &Values, const Scope &In) {
  Values.C.Current = E;
  StringRef Text = E.attribute("Condition").trim();
  // Even an element without text takes time, for each project and each item.
  constexpr size_t Overhead = 16;
  return Values.C.spend(Text.size() + Overhead) &&
         (Text.empty() || Condition(Text, Values, In).evaluate());
}

} // namespace clang::tidy::d3d12::audit::msbuild
