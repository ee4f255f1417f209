// What the text of a file shows, before it has a compile command.

#include "tools/audit/input/Outline.h"
#include "clang/Basic/LangOptions.h"
#include "clang/Lex/Lexer.h"
#include <set>

namespace clang::tidy::d3d12::audit {

namespace directives = dependency_directives_scan;

namespace {

/// The tokens of a null-terminated text, with no regard to the preprocessor.
class Words {
public:
  explicit Words(StringRef Text)
      : Lex(SourceLocation(), language(), Text.begin(), Text.begin(),
            Text.end()) {}

  bool next() {
    Lex.LexFromRawLexer(Now);
    return Now.isNot(tok::eof);
  }
  bool is(tok::TokenKind Kind) const { return Now.is(Kind); }
  bool startsLine() const { return Now.isAtStartOfLine(); }
  /// Empty for any other kind of token.
  StringRef name() const {
    return is(tok::raw_identifier) ? Now.getRawIdentifier() : StringRef();
  }

private:
  static const LangOptions &language() {
    static const LangOptions Options = [] {
      LangOptions Result;
      std::vector<std::string> Includes;
      LangOptions::setLangDefaults(Result, Language::CXX, llvm::Triple(),
                                   Includes, LangStandard::lang_cxx17);
      return Result;
    }();
    return Options;
  }

  Lexer Lex;
  Token Now{};
};

/// One branch of an #if.
struct Branch {
  /// The macros that have to be defined for it, and those that must not be.
  SmallVector<StringRef, 2> Needed, Forbidden;

  Branch opposite() const {
    return Needed.size() + Forbidden.size() == 1 ? Branch{Forbidden, Needed}
                                                 : Branch{};
  }
};

} // namespace

// Names count by how they start.
static constexpr StringRef Direct3DNames[] = {"ID3D", "IDXGI", "IDirect3D",
                                              "IDxc"};
static constexpr StringRef ComNames[] = {"CComPtr",  "CoCreateInstance",
                                         "ComPtr",   "IID_PPV_ARGS",
                                         "IUnknown", "QueryInterface"};
static constexpr StringRef HandleNames[] = {"CloseHandle", "CreateEvent"};

/// Each is the macro for a narrow function and a wide one.
static constexpr StringRef TextFunctions[] = {
    "CreateFile",      "CreateWindow",      "CreateWindowEx",
    "GetModuleHandle", "LoadLibrary",       "LoadLibraryEx",
    "MessageBox",      "OutputDebugString", "SetWindowText"};

static constexpr StringRef Exits[] = {"ExitProcess",
                                      "FatalAppExit",
                                      "RaiseFailFastException",
                                      "TerminateProcess",
                                      "_Exit",
                                      "__fastfail",
                                      "_exit",
                                      "abort",
                                      "exit",
                                      "longjmp",
                                      "quick_exit",
                                      "terminate"};

static bool containsAny(StringRef Text, ArrayRef<StringRef> Names) {
  return llvm::any_of(Names, [&](StringRef N) { return Text.contains(N); });
}

static bool startsWithAny(StringRef Name, ArrayRef<StringRef> Prefixes) {
  return llvm::any_of(Prefixes,
                      [&](StringRef P) { return Name.starts_with(P); });
}

StringRef operandOf(const directives::Directive &D, StringRef Text) {
  constexpr size_t Operand = 2;
  return D.Tokens.size() > Operand
             ? Text.substr(D.Tokens[Operand].Offset, D.Tokens[Operand].Length)
             : "";
}

/// \p Text starts at the operand of an #include.
static std::optional<Include> toInclude(StringRef Text) {
  bool IsAngled = Text.consume_front("<");
  if (!IsAngled && !Text.consume_front("\""))
    return std::nullopt;
  StringRef Name = Text.take_front(Text.find_first_of("\">\n"));
  return Name.empty() ? std::nullopt : std::optional(Include{Name, IsAngled});
}

std::vector<Include> includesOf(Snapshot::Entry &File) {
  std::vector<Include> Found;
  for (const directives::Directive &D :
       File.directives().value_or(Snapshot::Directives()))
    if (D.Kind == directives::pp_include)
      if (std::optional<Include> I = toInclude(operandOf(D, File.text())))
        Found.push_back(*I);
  return Found;
}

bool definesMacro(Snapshot::Entry &File, StringRef Name) {
  return llvm::any_of(File.directives().value_or(Snapshot::Directives()),
                      [&](const directives::Directive &D) {
                        return D.Kind == directives::pp_define &&
                               operandOf(D, File.text()) == Name;
                      });
}

static bool namesAny(StringRef Text, ArrayRef<StringRef> Prefixes) {
  // Searching is many times quicker than lexing, and most files have none.
  if (containsAny(Text, Prefixes))
    for (Words W(Text); W.next();)
      if (StringRef Name = W.name();
          !Name.empty() && startsWithAny(Name, Prefixes))
        return true;
  return false;
}

bool namesDirect3D(StringRef Text) { return namesAny(Text, Direct3DNames); }

Subjects subjectsOf(StringRef Text) {
  Subjects Found;
  Found.Direct3D = namesDirect3D(Text);
  Found.Com = Found.Direct3D || namesAny(Text, ComNames);
  Found.Handles = namesAny(Text, HandleNames);
  return Found;
}

/// Reads the condition of the directive at \p W, and the token after it.
static Branch readCondition(Words &W, std::vector<StringRef> &Tested) {
  Branch Result;
  bool Negated = W.name() == "ifndef", IsChoice = false, IsArithmetic = false;
  while (W.next() && !W.startsLine()) {
    if (W.is(tok::exclaim)) {
      Negated = true;
    } else if (W.is(tok::pipepipe)) {
      IsChoice = true;
    } else if (W.name().empty()) {
      IsArithmetic |=
          !W.is(tok::l_paren) && !W.is(tok::r_paren) && !W.is(tok::ampamp);
    } else if (W.name() != "defined") {
      Tested.push_back(W.name());
      (std::exchange(Negated, false) ? Result.Forbidden : Result.Needed)
          .push_back(W.name());
    }
  }
  if (!IsChoice && !IsArithmetic)
    return Result;
  // An empty name is a need that no definition meets.
  Branch Unclear{{"", ""}, {}};
  for (StringRef Macro : Result.Needed)
    if (!IsArithmetic && containsAny(Macro, {"D3D", "DX", "DIRECT"}))
      Unclear.Needed.push_back(Macro);
  return Unclear;
}

/// For the #include or #error whose name is \p Directive, a piece of \p Text.
static void noteAvoidable(StringRef Directive, StringRef Text,
                          ArrayRef<Branch> Open, Conditions &Found) {
  if (Open.empty() || Open.back().Forbidden.size() != 1 ||
      llvm::any_of(Open, [](const Branch &B) { return !B.Needed.empty(); }))
    return;
  std::optional<Include> Included =
      toInclude(Text.substr(Directive.end() - Text.begin()).ltrim());
  if (Directive == "error")
    Found.Avoidables.push_back({Open.back().Forbidden.front(), std::nullopt});
  else if (Included)
    Found.Avoidables.push_back({Open.back().Forbidden.front(), Included});
}

bool namesVersion12(StringRef Macro) {
  return containsAny(Macro, {"D3D12", "DX12", "DIRECT3D12", "DIRECTX12"});
}

Conditions conditionsOf(StringRef Text) {
  Conditions Found;
  std::vector<Branch> Open;
  // Mentions of any version's interfaces, and of those of version 12.
  std::map<StringRef, std::array<size_t, 2>> Guarded;
  std::array<size_t, 2> Total{};
  Words W(Text);
  for (W.next(); !W.is(tok::eof);) {
    if (W.is(tok::hash) && W.startsLine() && W.next()) {
      StringRef Directive = W.name();
      if ((Directive == "endif" || Directive == "elif") && !Open.empty())
        Open.pop_back();
      if (Directive == "else" && !Open.empty())
        Open.back() = Open.back().opposite();
      if (Directive == "include" || Directive == "error")
        noteAvoidable(Directive, Text, Open, Found);
      if (Directive.starts_with("if") || Directive == "elif") {
        Open.push_back(readCondition(W, Found.Tested));
        continue;
      }
    } else if (W.name().starts_with("I") &&
               startsWithAny(W.name(), Direct3DNames)) {
      auto Count = [&](std::array<size_t, 2> &Counts) {
        ++Counts[0];
        Counts[1] += W.name().starts_with("ID3D12");
      };
      Count(Total);
      for (const Branch &B : Open)
        for (StringRef Macro : B.Needed)
          Count(Guarded[Macro]);
    }
    W.next();
  }
  for (auto [Macro, Count] : Guarded)
    if (!Macro.empty() && (2 * Count[0] > Total[0] ||
                           (2 * Count[1] > Total[1] && namesVersion12(Macro))))
      Found.Switches.push_back(Macro);
  return Found;
}

int votesForUnicode(StringRef Text) {
  int Votes = Text.contains("wWinMain");
  if (!containsAny(Text, TextFunctions))
    return Votes;
  // A literal in inner parentheses is for something else, such as TEXT().
  std::optional<int> Depth;
  for (Words W(Text); W.next();) {
    if (!Depth) {
      if (!W.name().empty() && llvm::is_contained(TextFunctions, W.name()))
        Depth = 0;
      continue;
    }
    *Depth += W.is(tok::l_paren) - W.is(tok::r_paren);
    if (*Depth == 1)
      Votes += W.is(tok::wide_string_literal) - W.is(tok::string_literal);
    else if (*Depth <= 0)
      Depth.reset();
  }
  return Votes;
}

void addCallees(Snapshot::Entry &File, bool OnlyOfMacros,
                llvm::DenseSet<StringRef> &Names) {
  StringRef Text = File.text(), Previous;
  if (!OnlyOfMacros) {
    for (Words W(Text); W.next(); Previous = W.name())
      if (W.is(tok::l_paren) && !Previous.empty())
        Names.insert(Previous);
    return;
  }
  for (const directives::Directive &D :
       File.directives().value_or(Snapshot::Directives()))
    for (size_t I = 1; D.Kind == directives::pp_define && I < D.Tokens.size();
         ++I)
      if (const directives::Token &Name = D.Tokens[I - 1];
          D.Tokens[I].is(tok::l_paren) && Name.is(tok::raw_identifier))
        Names.insert(Text.substr(Name.Offset, Name.Length));
}

namespace {

/// The words outside directives, with the function that each is in.
class FunctionWords : public Words {
public:
  using Words::Words;

  bool nextInCode() {
    StartsStatement = is(tok::semi) || is(tok::l_brace) || is(tok::r_brace);
    Previous = name();
    next();
    while (is(tok::hash) && startsLine())
      while (next() && !startsLine())
        ;
    if (is(tok::eof))
      return false;
    if (Depth) {
      Depth += is(tok::l_brace) - is(tok::r_brace);
      if (Depth == 0)
        Function = "";
    } else if (is(tok::l_paren) && Function.empty()) {
      Function = Previous;
    } else if (is(tok::semi) || is(tok::r_brace)) {
      Function = "";
    } else {
      Depth = is(tok::l_brace) && !Function.empty();
    }
    return true;
  }

  /// The function whose signature or body this is.
  StringRef Function;
  /// 0 in the signature. The braces of namespaces and classes do not count.
  int Depth = 0;
  /// The word before, if that is a name.
  StringRef Previous;
  bool StartsStatement = false;
};

} // namespace

Bodies bodiesOf(StringRef Text) {
  Bodies Found;
  SmallVector<StringRef> Initializers;
  bool DealsInCom = false;
  for (FunctionWords W(Text); W.nextInCode();) {
    if (W.Depth == 0) {
      if (W.StartsStatement) {
        Initializers.clear();
        DealsInCom = false;
      }
      DealsInCom |= startsWithAny(W.name(), Direct3DNames) ||
                    startsWithAny(W.name(), ComNames);
      if (W.is(tok::l_paren) && !W.Previous.empty() && W.Previous != W.Function)
        Initializers.push_back(W.Previous);
    } else if (W.Depth == 1 && W.is(tok::l_brace)) {
      if (DealsInCom)
        Found.Defined.insert(W.Function);
      Found.Named.insert(Initializers.begin(), Initializers.end());
    } else if (!W.name().empty()) {
      Found.Named.insert(W.name());
    }
  }
  return Found;
}

std::vector<StringRef> functionsThatMayNotReturn(StringRef Text) {
  if (!containsAny(Text, Exits) && !Text.contains("throw"))
    return {};
  std::set<StringRef> Found;
  for (FunctionWords W(Text); W.nextInCode();)
    if ((W.Depth && W.is(tok::l_paren) &&
         llvm::is_contained(Exits, W.Previous)) ||
        (W.Depth == 1 && W.StartsStatement &&
         (W.name() == "throw" || Found.count(W.name()))))
      Found.insert(W.Function);
  // No call leads to these.
  for (StringRef Name : {"main", "wmain", "WinMain", "wWinMain"})
    Found.erase(Name);
  return {Found.begin(), Found.end()};
}

} // namespace clang::tidy::d3d12::audit
