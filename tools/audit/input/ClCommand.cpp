// Commands for cl.exe and clang-cl.

#include "tools/audit/input/ClCommand.h"
#include "tools/audit/Support.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::d3d12::audit {

namespace path = llvm::sys::path;

namespace {

enum class Takes {
  Nothing,
  /// A value, joined to the flag or in the next word.
  Text,
  /// The same, with either kind of slash.
  Path
};

struct Translation {
  StringRef Flag;
  Takes Value;
  /// Without one, the value stands by itself.
  StringRef Replacement;
};

} // namespace

static constexpr Translation Translations[] = {
    {"D", Takes::Text, "-D"},
    {"U", Takes::Text, "-U"},
    {"I", Takes::Path, "-I"},
    {"FI", Takes::Path, "-include"},
    {"external:I", Takes::Path, "-isystem"},
    {"imsvc", Takes::Path, "-isystem"},
    {"clang:", Takes::Text, ""},
    {"TC", Takes::Nothing, "-xc"},
    {"TP", Takes::Nothing, "-xc++"},
    {"J", Takes::Nothing, "-funsigned-char"},
    {"LDd", Takes::Nothing, "-D_DEBUG"},
    {"MDd", Takes::Nothing, "-D_DEBUG"},
    {"MTd", Takes::Nothing, "-D_DEBUG"},
    {"arch:AVX", Takes::Nothing, "-mavx"},
    {"arch:AVX2", Takes::Nothing, "-march=haswell"},
    {"arch:AVX512", Takes::Nothing, "-march=skylake-avx512"},
    {"Zc:char8_t-", Takes::Nothing, "-fno-char8_t"},
    {"permissive-", Takes::Nothing, "-fno-delayed-template-parsing"},
};

/// The flag without its '/' or '-', or nothing if the word is no flag.
static StringRef flagName(StringRef Word) {
  return Word.consume_front("/") || Word.consume_front("-") ? Word : "";
}

bool isClCommand(const Arguments &Command) {
  if (Command.empty())
    return false;
  std::string Program =
      path::filename(Command.front(), path::Style::windows).lower();
  return Program == "cl" || Program == "cl.exe" ||
         StringRef(Program).starts_with("clang-cl") ||
         llvm::is_contained(Command, "--driver-mode=cl");
}

void removeClOutputs(Arguments &Command) {
  static constexpr StringRef Outputs[] = {"Fd", "Fo", "Fp",
                                          "Yc", "Yu", "showIncludes"};
  Arguments Kept{Command.front()};
  for (size_t I = 1; I < Command.size(); ++I) {
    StringRef Name = flagName(Command[I]);
    if (llvm::none_of(Outputs, [&](auto O) { return Name.starts_with(O); }))
      Kept.push_back(Command[I]);
    else if (Name.ends_with(":")) // As in '/Fo: main.obj'.
      ++I;
  }
  Command = std::move(Kept);
}

void adaptClCommand(Source &S) {
  // Unlike '-w', this also covers the warnings that are errors by default.
  if (isClCommand(S.Command))
    S.Command.insert(S.Command.begin() + 1, "-Wno-everything");
}

static std::string translateStandard(StringRef Standard) {
  Standard.consume_back("preview");
  if (Standard == "c++latest")
    return "-std=c++23";
  return Standard == "clatest" ? "-std=c2x" : "-std=" + Standard.str();
}

Arguments translateClCommand(const Source &S) {
  Arguments Result{"clang"};
  std::string CStandard = "-std=gnu17", CXXStandard = "-std=c++14";
  bool IsC = path::extension(S.File).equals_insensitive(".c");
  for (size_t I = 1; I < S.Command.size(); ++I) {
    StringRef Name = flagName(S.Command[I]);
    if (Name == "link")
      break;
    if (Name.consume_front("std:") || Name.consume_front("std=")) {
      (Name.contains("++") ? CXXStandard : CStandard) = translateStandard(Name);
      continue;
    }
    const auto *Match = llvm::find_if(Translations, [&](const Translation &T) {
      return T.Value == Takes::Nothing ? Name == T.Flag
                                       : Name.starts_with(T.Flag);
    });
    if (Match == std::end(Translations))
      continue;
    if (Name == "TC" || Name == "TP")
      IsC = Name == "TC";
    StringRef Value = Name.drop_front(Match->Flag.size());
    if (Match->Value != Takes::Nothing && Value.empty() &&
        I + 1 < S.Command.size())
      Value = S.Command[++I];
    Result.push_back(Match->Replacement.str() + (Match->Value == Takes::Path
                                                     ? withForwardSlashes(Value)
                                                     : Value.str()));
  }
  // First, so that one given with '/clang:' wins.
  Result.insert(Result.begin() + 1, IsC ? CStandard : CXXStandard);
  return Result;
}

} // namespace clang::tidy::d3d12::audit
