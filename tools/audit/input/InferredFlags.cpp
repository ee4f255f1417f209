// The standard and the macros that sources seem to be written for.

#include "tools/audit/input/InferredFlags.h"
#include "tools/audit/input/Authorship.h"
#include "tools/audit/input/BuildScripts.h"
#include "tools/audit/parse/Dialect.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Regex.h"
#include <set>

namespace clang::tidy::d3d12::audit {

using File = IncludeGraph::File;

namespace {
struct Standard {
  StringRef Flag;
  /// How build scripts ask for it, in lower case.
  StringRef Requests;
  StringRef NewHeaders;
};
} // namespace

/// Much older code is not valid C++20, so that takes a sign.
static constexpr StringRef DefaultStandard = "/std:c++17";
static constexpr Standard Standards[] = {
    {"/std:c++latest",
     "c++23,c++2b,c++latest,cxx23,cxx_std_23,cxx_standard 23,stdcpplatest",
     "expected,generator,mdspan,print,stacktrace"},
    {"/std:c++20", "c++20,c++2a,cxx20,cxx_std_20,cxx_standard 20,stdcpp20",
     "barrier,bit,compare,concepts,coroutine,format,latch,numbers,ranges,"
     "semaphore,source_location,span,stop_token"}};

static StringRef standardOf(ArrayRef<const File *> Code, StringRef Scripts) {
  std::string Lower = Scripts.lower();
  llvm::StringSet<> Included;
  for (const File *F : Code) {
    if (kindOf(F->Entry->path()) == FileKind::ModuleUnit)
      Lower += " c++20";
    // A header that is included only where it exists is no sign.
    if (!F->Entry->text().contains("__cplusplus") &&
        !F->Entry->text().contains("__has_include"))
      for (const Include &I : F->Includes)
        Included.insert(I.Name);
  }
  for (const Standard &S : Standards)
    if (llvm::any_of(
            llvm::split(S.Requests, ','),
            [&](StringRef R) { return StringRef(Lower).contains(R); }) ||
        llvm::any_of(llvm::split(S.NewHeaders, ','),
                     [&](StringRef H) { return Included.contains(H); }))
      return S.Flag;
  return DefaultStandard;
}

/// The words of \p Scripts, each with the greatest number that it is set to,
/// or 1. '-DNAME' counts as 'NAME' too.
static llvm::StringMap<unsigned> settingsIn(StringRef Scripts) {
  llvm::StringMap<unsigned> Found;
  auto InWord = [](char C) { return isAsciiIdentifierContinue(C); };
  while (!Scripts.empty()) {
    StringRef Gap = Scripts.take_until(InWord);
    StringRef Word = Scripts.drop_front(Gap.size()).take_while(InWord);
    Scripts = Scripts.drop_front(Gap.size() + Word.size());
    unsigned Value = 1;
    if (StringRef Rest = Scripts; Rest.consume_front("="))
      Rest.consumeInteger(10, Value);
    unsigned &Greatest = Found[Word];
    Greatest = std::max({Greatest, Value, 1U});
    if ((Gap.ends_with("-") || Gap.ends_with("/")) && Word.consume_front("D"))
      Found[Word] = std::max({Found.lookup(Word), Value, 1U});
  }
  return Found;
}

/// Whether the build sets \p Macro to \p Value because it is one for Windows
/// with Direct3D 12.
static bool selectsWindows(StringRef Macro, unsigned Value) {
  static const llvm::Regex Switch("(^|_)(WIN|WIN32|WIN64|WINDOWS|D3D12|DX12)"
                                  "(_(BUILD|ENABLED?|SUPPORT(ED)?))?$"),
      Level("(^|_)(D3D|DX)1[12]_"),
      Opposite("(^|_)(DISABLED?|NO|NON|NOT|PHONE|STORE|UNIVERSAL|WITHOUT)_");
  return (Value > 1 ? Level : Switch).match(Macro) && !Opposite.match(Macro);
}

/// Such a macro may come from the header of a library that is absent.
static bool namesPlatform(StringRef Macro) {
  static const llvm::Regex Platform("(^|_)(OS|PLATFORM)_WIN(32|DOWS)?$");
  return Platform.match(Macro);
}

/// Two platforms at once conflict, even if each of them shows more code.
static bool namesOtherPlatform(StringRef Macro) {
  static const llvm::Regex Platform("(^|_)(OS|PLATFORM)_"),
      Desktop("(^|_)(OS|PLATFORM)_(IS_|MS_?)?(WIN(32|64|DOWS)?|PC|DESKTOP|"
              "MICROSOFT|D3D1[12]|DX1[12])(_|$)");
  return isForOtherPlatform(Macro) ||
         (Platform.match(Macro) && !Desktop.match(Macro));
}

/// The names in CMake's option() and cmake_dependent_option().
static llvm::StringSet<> optionsIn(StringRef Scripts) {
  llvm::StringSet<> Found;
  for (StringRef Command : {"option", "OPTION"})
    for (StringRef Rest : llvm::drop_begin(llvm::split(Scripts, Command)))
      if (Rest = Rest.ltrim(); Rest.consume_front("("))
        Found.insert(Rest.ltrim().take_while(
            [](char C) { return isAsciiIdentifierContinue(C); }));
  return Found;
}

namespace {

class MacroChooser {
public:
  MacroChooser(ArrayRef<const File *> Read, StringRef Scripts)
      : Read(Read), Settings(settingsIn(Scripts)), Options(optionsIn(Scripts)) {
  }

  /// Considers the macros that \p F tests for all sources.
  void learnFrom(const File &F, IncludeGraph &Graph) {
    const Conditions &Found = Tests[&F] = conditionsOf(F.Entry->text());
    Tested.insert(Found.Tested.begin(), Found.Tested.end());
    for (StringRef Macro : Found.Tested)
      if (unsigned Value = Settings.lookup(Macro);
          Value ? selectsWindows(Macro, Value) : namesPlatform(Macro))
        Wanted.insert(Macro);
      else if (Options.contains(Macro))
        TestedOptions.insert(Macro);
    for (const Conditions::Avoidable &Line : Found.Avoidables)
      if (Settings.contains(Line.Macro) &&
          (!Line.Included || Graph.isMissing(*Line.Included, F)))
        Wanted.insert(Line.Macro);
  }

  std::set<StringRef> common() const { return leftToBuild(Wanted); }

  /// Off is a setting that the build offers for these, so no missing header
  /// can be needed to decide them.
  std::set<StringRef> options() const { return leftToBuild(TestedOptions); }

  /// 'NAME=value' for those of \p Values that \p Code names, but tests in no
  /// #if.
  std::vector<std::string>
  constants(ArrayRef<const File *> Code,
            const std::map<StringRef, std::string> &Values) const {
    std::vector<std::string> Found;
    for (const auto &[Macro, Value] : Values)
      if (const llvm::CachedHashStringRef Name(Macro);
          !Tested.count(Macro) &&
          llvm::any_of(Code,
                       [&](auto *F) { return F->Entry->mentions(Name); }) &&
          isLeftToBuild(Macro, Read))
        Found.push_back((Macro + "=" + Value).str());
    return Found;
  }

  /// Those without which little of the Direct3D code in \p C would be seen.
  /// One that the project's own headers define goes to \p Pinned.
  void addSwitches(const Candidate &C, std::set<StringRef> &Macros,
                   std::set<StringRef> &Pinned) const {
    const File *Main = C.Reads.Files.front();
    auto Known = Tests.find(Main);
    for (StringRef Macro : Known == Tests.end()
                               ? conditionsOf(Main->Entry->text()).Switches
                               : Known->second.Switches)
      if (isLeftToBuild(Macro, C.Reads.Files))
        Macros.insert(Macro);
      else if (namesVersion12(Macro) && !Macro.starts_with("_"))
        Pinned.insert(Macro);
  }

  std::string definitionOf(StringRef Macro) const {
    unsigned Value = Settings.lookup(Macro);
    return Value > 1 ? (Macro + "=" + Twine(Value)).str() : Macro.str();
  }

private:
  static bool isLeftToBuild(StringRef Macro, ArrayRef<const File *> Among) {
    static constexpr StringRef Usual[] = {"NDEBUG", "NOMINMAX", "UNICODE",
                                          "WIN32"};
    return !Macro.starts_with("_") && !llvm::is_contained(Usual, Macro) &&
           !namesOtherPlatform(Macro) &&
           llvm::none_of(Among, [&](const File *F) {
             return definesMacro(*F->Entry, Macro);
           });
  }

  std::set<StringRef> leftToBuild(const std::set<StringRef> &Macros) const {
    std::set<StringRef> Chosen;
    for (StringRef Macro : Macros)
      if (isLeftToBuild(Macro, Read))
        Chosen.insert(Macro);
    return Chosen;
  }

  ArrayRef<const File *> Read;
  llvm::StringMap<unsigned> Settings;
  llvm::StringSet<> Options;
  std::map<const File *, Conditions> Tests;
  std::set<StringRef> Tested, Wanted, TestedOptions;
};

} // namespace

static std::string textOf(ArrayRef<StringRef> Paths, Snapshot &Files) {
  std::string Text;
  for (StringRef Path : Paths)
    Text.append(Files.text(Path)).push_back('\n');
  return Text;
}

std::vector<std::string> inferFlags(MutableArrayRef<Candidate> Candidates,
                                    const Repository &Repo, IncludeGraph &Graph,
                                    Snapshot &Files) {
  auto Bare = llvm::make_filter_range(Candidates, [](const Candidate &C) {
    return !C.IsListed && !C.Input.TextOnly;
  });
  llvm::SetVector<const File *> Read;
  for (const Candidate &C : Bare)
    Read.insert(C.Reads.Files.begin(), C.Reads.Files.end());
  if (Read.empty())
    return {};

  const std::vector<StringRef> ScriptPaths = buildScriptsOf(Repo);
  const std::string Scripts = textOf(ScriptPaths, Files);
  MacroChooser Macros(Read.getArrayRef(), Scripts);
  std::vector<const File *> Own;
  int Unicode = StringRef(Scripts).contains_insensitive("unicode");
  bool UsesStdMax = false;
  llvm::DenseMap<const File *, int> Votes;
  for (const File *F : Read) {
    StringRef Path = F->Entry->path(), Text = F->Entry->text();
    if (Repo.isThirdParty(Path) || isGeneratedSdkHeader(Text))
      continue;
    Own.push_back(F);
    Unicode += Votes[F] = votesForUnicode(Text);
    UsesStdMax |= Text.contains("::max(") || Text.contains("::min(");
    if (!isForOtherPlatform(Repo.relative(Path)))
      Macros.learnFrom(*F, Graph);
  }

  StringRef StandardFlag = standardOf(Own, Scripts);
  const std::set<StringRef> Common = Macros.common(), Off = Macros.options();
  const std::vector<std::string> Constants =
      Macros.constants(Own, definitionsIn(ScriptPaths, Files));
  std::set<std::string> Defined(Constants.begin(), Constants.end());
  for (Candidate &C : Bare) {
    Arguments &Command = C.Input.Command;
    if (kindOf(C.Input.File) != FileKind::C)
      Command.emplace_back(StandardFlag);
    int OwnVotes = 0;
    for (const File *F : C.Reads.Files)
      OwnVotes += Votes.lookup(F);
    if ((OwnVotes ? OwnVotes : Unicode) > 0)
      Command.insert(Command.end(), {"/DUNICODE", "/D_UNICODE"});
    if (UsesStdMax)
      Command.emplace_back("/DNOMINMAX");
    for (const std::string &Constant : Constants)
      Command.push_back("/D" + Constant);
    std::set<StringRef> Chosen = Common, Pinned;
    Macros.addSwitches(C, Chosen, Pinned);
    for (StringRef Macro : Pinned)
      Command.push_back(
          ("/D" + PinPrefix + *Defined.insert(Macro.str()).first).str());
    for (StringRef Macro : Off)
      if (!Chosen.count(Macro))
        Command.push_back(("/U" + Macro).str());
    for (StringRef Macro : Chosen)
      Command.push_back("/D" +
                        *Defined.insert(Macros.definitionOf(Macro)).first);
  }
  return {Defined.begin(), Defined.end()};
}

} // namespace clang::tidy::d3d12::audit
