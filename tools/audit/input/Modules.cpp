// C++ modules, parsed as if they were headers.

#include "tools/audit/input/Modules.h"
#include "tools/audit/input/ClCommand.h"
#include "tools/audit/input/FileNames.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"
#include <set>

namespace clang::tidy::d3d12::audit {

namespace {

struct Declarations {
  /// Pieces of the file's text.
  std::vector<StringRef> Lines;
  /// The name that others import it by.
  std::string Provides;
  std::vector<std::string> Imports;
  bool IsModuleUnit = false;
};

using Units = std::map<StringRef, Declarations>;

} // namespace

static Declarations declarationsIn(StringRef Text) {
  static const llvm::Regex Pattern(
      "^(export[ \t]+)?(module|import)"
      "(;|[ \t]+([A-Za-z0-9_.:]+|<[^>]+>|\"[^\"]+\")[ \t]*;)");
  Declarations Found;
  if (!Text.contains("module") && !Text.contains("import "))
    return Found;
  Text.consume_front("\xEF\xBB\xBF");
  StringRef Module;
  for (StringRef Line : llvm::split(Text, '\n')) {
    SmallVector<StringRef, 5> Groups;
    if ((!Line.starts_with("export") && !Line.starts_with("module") &&
         !Line.starts_with("import")) ||
        !Pattern.match(Line, &Groups))
      continue;
    Found.Lines.push_back(Groups[0]);
    StringRef Name = Groups[4];
    if (Groups[2] == "import") {
      Found.Imports.push_back(
          ((Name.starts_with(":") ? Module : "") + Name).str());
    } else if (!Name.empty() && !Name.starts_with(":")) {
      Found.IsModuleUnit = true;
      Module = Name.split(':').first;
      if (Groups[1].empty() && Module == Name)
        Found.Imports.push_back(Name.str());
      else
        Found.Provides = Name;
    }
  }
  return Found;
}

/// Adds the files that stand for what \p Unit imports, each after its own.
static void addImports(const Declarations &Unit, const Units &All,
                       std::set<StringRef> &Seen, Arguments &Headers) {
  for (StringRef Name : Unit.Imports) {
    if (!Seen.insert(Name).second)
      continue;
    auto Provider = llvm::find_if(
        All, [&](const auto &Each) { return Each.second.Provides == Name; });
    if (Provider != All.end()) {
      addImports(Provider->second, All, Seen, Headers);
      Headers.push_back(Provider->first.str());
    } else if (Name == "std" || Name == "std.compat") {
      Headers.emplace_back("bits/stdc++.h");
    } else if (Name.starts_with("<") || Name.starts_with("\"")) {
      Headers.push_back(Name.drop_front().drop_back().str());
    }
  }
}

static bool hasCompiledModules(const Source &S) {
  return llvm::any_of(S.Command, [](StringRef Word) {
    return Word.starts_with("-fmodule-file=") ||
           Word.starts_with("-fprebuilt-module-path=");
  });
}

void flattenModules(MutableArrayRef<Source> Sources, Snapshot &Files) {
  Units All;
  for (const Source &S : Sources)
    if (S.Defect.empty() &&
        (!S.TextOnly || kindOf(S.File) == FileKind::ModuleUnit))
      if (Declarations Found = declarationsIn(Files.text(S.File));
          !Found.Lines.empty())
        All[S.File] = std::move(Found);

  std::set<StringRef> Flattened;
  for (Source &S : Sources) {
    auto Unit = All.find(S.File);
    if (Unit == All.end() || S.TextOnly || hasCompiledModules(S))
      continue;
    std::set<StringRef> Seen{Unit->second.Provides};
    Arguments Headers;
    addImports(Unit->second, All, Seen, Headers);
    if (Headers.empty() && !Unit->second.IsModuleUnit)
      continue;
    // This can stand before all that 'export' can, braces included.
    S.Command.insert(S.Command.end(),
                     {"-Dexport=extern \"C++\"", "-D_ALLOW_KEYWORD_MACROS"});
    for (const std::string &Header : Headers) {
      S.Command.push_back((isClCommand(S.Command) ? "/FI" : "-include") +
                          Header);
      if (auto Imported = All.find(Header); Imported != All.end())
        Flattened.insert(Imported->first);
    }
    Flattened.insert(S.File);
  }
  for (StringRef File : Flattened)
    Files.find(File)->hide(All[File].Lines);
}

} // namespace clang::tidy::d3d12::audit
