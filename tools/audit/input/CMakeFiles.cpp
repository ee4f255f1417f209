// The sources and headers that CMake writes into a build folder.

#include "tools/audit/input/CMakeFiles.h"
#include "tools/audit/input/BuildScripts.h"
#include "tools/audit/input/FileNames.h"
#include "tools/audit/input/Outline.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::d3d12::audit {

namespace path = llvm::sys::path;

bool isCMakePrecompiled(StringRef Path) {
  return path::filename(Path, path::Style::windows).starts_with("cmake_pch");
}

/// The precompiled header that \p Word forces, or nothing.
static StringRef forcedHeader(StringRef Word) {
  if (!isCMakePrecompiled(Word) || kindOf(Word) != FileKind::Header)
    return "";
  for (StringRef Flag : {"/FI", "-FI", "--include=", "-include"})
    if (Word.consume_front(Flag))
      break;
  return Word;
}

/// What CMake would have written to \p Header, by the lists nearest to \p File.
static std::string rebuild(StringRef Header, StringRef File, Snapshot &Files) {
  StringRef Target = path::stem(Header.take_front(Header.rfind(".dir") + 4));
  for (StringRef Folder = path::parent_path(File); !Folder.empty();
       Folder = path::parent_path(Folder)) {
    std::string Text;
    for (const std::string &Name :
         prefixHeadersIn(Files.text(absolutePath("CMakeLists.txt", Folder)),
                         Folder, Target, Files))
      Text += "#include " + Name + "\n";
    if (!Text.empty())
      return Text;
  }
  return "";
}

static void replacePrecompiled(const Source &S, Build &Result,
                               const Relocation &Moved, Snapshot &Files) {
  for (StringRef Word : S.Command) {
    if (forcedHeader(Word).empty())
      continue;
    std::string Path =
        absolutePath(withForwardSlashes(forcedHeader(Word)), S.Directory);
    Snapshot::Entry *Header = Files.find(Path);
    auto [Position, IsNew] =
        Result.Generated.try_emplace(Header ? Header->path().str() : Path);
    if (!IsNew)
      continue;
    std::string &Text = Position->second;
    if (Header) {
      for (StringRef Line : llvm::split(Header->text(), '\n'))
        if (!Line.starts_with("#pragma") || !Line.contains("system_header"))
          Text += Moved.apply(Line) + "\n";
      continue;
    }
    Text = rebuild(Path, S.File, Files);
    if (Text.empty())
      Result.Notes.push_back("'" + Path +
                             "' is missing, and is taken to be empty");
  }
}

static void findParts(Source &S, Build &Result, const Relocation &Moved,
                      Snapshot &Files) {
  Snapshot::Entry &File = *Files.find(S.File);
  bool HasOldPaths = false;
  for (const Include &I : includesOf(File)) {
    if (!isSource(I.Name))
      continue;
    std::string Name = Moved.apply(I.Name);
    HasOldPaths |= Name != I.Name;
    if (Snapshot::Entry *Part = Files.find(
            absolutePath(withForwardSlashes(Name), path::parent_path(S.File))))
      S.Parts.push_back(Part->path().str());
  }
  S.IsUnity = !S.Parts.empty() && !File.text().contains('{');
  if (HasOldPaths)
    Result.Generated[S.File] = Moved.apply(File.text());
}

void readCMakeFiles(Build &Result, const Relocation &Moved, Snapshot &Files) {
  for (Source &S : Result.Sources)
    if (S.Defect.empty()) {
      replacePrecompiled(S, Result, Moved, Files);
      findParts(S, Result, Moved, Files);
    }
}

} // namespace clang::tidy::d3d12::audit
