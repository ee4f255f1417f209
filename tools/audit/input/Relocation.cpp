// Paths of a project that has moved since its database was made.

#include "tools/audit/input/Relocation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::d3d12::audit {

namespace path = llvm::sys::path;
using tooling::CompileCommand;

bool isWindowsPath(StringRef Path) {
  return (Path.size() > 1 && llvm::isAlpha(Path[0]) && Path[1] == ':') ||
         Path.starts_with("\\\\");
}

static std::string pathOf(const CompileCommand &Command) {
  std::string File = withForwardSlashes(Command.Filename);
  SmallString<256> Path(isWindowsPath(File) || StringRef(File).starts_with("/")
                            ? File
                            : withForwardSlashes(Command.Directory) + "/" +
                                  File);
  path::remove_dots(Path, /*remove_dot_dot=*/true, path::Style::posix);
  return std::string(Path);
}

static bool isFile(StringRef Path, Snapshot &Files) {
  Snapshot::Entry *Found = path::is_absolute(Path) ? Files.find(Path) : nullptr;
  return Found && Found->status().isRegularFile();
}

/// The old and the new name of the outermost folder that \p Old has kept. The
/// nearest file decides, since one further off may be of another copy.
static std::optional<std::pair<std::string, std::string>>
findAround(StringRef Old, StringRef Folder, Snapshot &Files) {
  std::optional<std::pair<std::string, std::string>> Best;
  const Snapshot::Entry *Nearest = nullptr;
  for (; path::has_relative_path(Folder); Folder = path::parent_path(Folder))
    for (size_t At = Old.find('/', 1);
         At < (Best ? Best->first.size() : Old.size());
         At = Old.find('/', At + 1))
      if (const std::string New = absolutePath(Old.substr(At + 1), Folder);
          isFile(New, Files) && (!Nearest || Files.find(New) == Nearest)) {
        Nearest = Files.find(New);
        Best = {Old.take_front(At).str(), withForwardSlashes(Folder)};
      }
  return Best;
}

/// The innermost folder that holds the directories of all \p Commands.
static std::string buildFolderOf(ArrayRef<CompileCommand> Commands) {
  std::string First = withForwardSlashes(Commands.front().Directory);
  StringRef Common = StringRef(First).rtrim('/');
  for (const CompileCommand &Command : Commands)
    while (!Common.empty() &&
           !pathBelow(Common, withForwardSlashes(Command.Directory) + "/"))
      Common = path::parent_path(Common, path::Style::posix);
  return Common.rtrim('/').str();
}

Relocation::Relocation(ArrayRef<CompileCommand> Commands, StringRef Folder,
                       Snapshot &Files) {
  std::vector<std::string> Missing;
  for (const CompileCommand &Command : Commands)
    if (std::string Path = pathOf(Command); !isFile(Path, Files))
      Missing.push_back(std::move(Path));
  // A few missing files were deleted, or are still to be generated.
  if (2 * Missing.size() <= Commands.size())
    return;

  constexpr size_t Samples = 100;
  std::map<std::pair<std::string, std::string>, size_t> Votes;
  for (size_t I = 0; I < Missing.size(); I += 1 + Missing.size() / Samples)
    if (auto Found = findAround(Missing[I], Folder, Files))
      ++Votes[*Found];
  if (!Votes.empty()) {
    auto [From, To] = llvm::max_element(Votes, llvm::less_second())->first;
    // A namesake of a deleted file is no sign of a move.
    if (Missing.size() == Commands.size() || !pathBelow(To, From + "/"))
      Moves.push_back({From, To});
  }

  // A build folder outside the sources is now where the database is.
  if (std::string Old = buildFolderOf(Commands);
      !Moves.empty() && !Old.empty() && apply(Old) == Old &&
      !(path::is_absolute(Old) && Files.find(Old)))
    Moves.push_back({Old, withForwardSlashes(Folder)});
}

std::string Relocation::apply(StringRef Text) const {
  for (const Move &M : Moves) {
    std::string Plain = withForwardSlashes(Text), Result;
    size_t Copied = 0;
    for (size_t At = 0; (At = StringRef(Plain).find_insensitive(M.From, At)) !=
                        StringRef::npos;
         At += M.From.size()) {
      size_t End = At + M.From.size();
      // What is before a path is a flag or a mark, but not more of a path.
      StringRef Before = StringRef(Plain).take_front(At);
      Before = Before.substr(Before.find_last_of("\"<=,@ ") + 1);
      if (Before.substr(1).contains('/') || Before.ends_with(".") ||
          (End < Plain.size() && !StringRef("/\"=").contains(Plain[End])))
        continue;
      Result += Plain.substr(Copied, At - Copied) + M.To;
      Copied = End;
    }
    if (Copied)
      return Result + Plain.substr(Copied);
  }
  return Text.str();
}

std::string Relocation::describe() const {
  if (Moves.empty())
    return "";
  return "the database was made in '" + Moves.front().From +
         "', which is taken to be '" + Moves.front().To + "'";
}

} // namespace clang::tidy::d3d12::audit
