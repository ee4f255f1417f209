// From offsets to lines and relative paths.

#include "tools/audit/report/Places.h"
#include "checks/Compat.h"

namespace clang::tidy::d3d12::audit {

Places::Places(Snapshot &Files, std::string Root)
    : Files(Files), Root(std::move(Root)) {
  auto Manager = llvm::makeIntrusiveRefCnt<FileManager>(FileSystemOptions());
  Compiler =
      createCompiler(std::make_shared<CompilerInvocation>(), *Manager, Ignore);
}

Places::~Places() = default;

std::string Places::relative(StringRef File) const {
  return pathBelow(Root, File).value_or(File.str());
}

FullSourceLoc Places::locate(StringRef File, unsigned Offset) {
  if (File.empty())
    return {};
  SourceManager &SM = Compiler->getSourceManager();
  StringRef Text = Files.text(File);
  auto [Known, IsNew] = Opened.try_emplace(File);
  if (IsNew)
    Known->second =
        SM.createFileID(llvm::MemoryBufferRef(Text, Known->first()));
  Offset = std::min<size_t>(Offset, Text.size());
  return FullSourceLoc(SM.getComposedLoc(Known->second, Offset), SM);
}

std::pair<StringRef, StringRef> Places::lineAround(StringRef File,
                                                   unsigned Offset) {
  StringRef Text = Files.text(File);
  StringRef Before = Text.take_front(Offset), After = Text.substr(Offset);
  Before.consume_front("\xEF\xBB\xBF");
  return {Before.substr(Before.find_last_of("\r\n") + 1),
          After.take_front(After.find_first_of("\r\n"))};
}

} // namespace clang::tidy::d3d12::audit
