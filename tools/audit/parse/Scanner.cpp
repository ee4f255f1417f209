#include "tools/audit/parse/Scanner.h"

namespace clang::tidy::d3d12::audit {

static void unite(FileSet &Into, const FileSet &More) {
  llvm::append_range(Into, More);
  llvm::sort(Into);
  Into.erase(llvm::unique(Into), Into.end());
}

std::shared_ptr<const Replay> Scanner::shortForm(const Arguments &Command) {
  const std::lock_guard Lock(Mutex);
  if (!Short)
    Short = std::make_shared<Replay>(
        replayOf(SystemHeaders, Read, Command, Missed));
  return Short;
}

void Scanner::learn(const Scan &Full, ArrayRef<StringRef> Names) {
  const std::lock_guard Lock(Mutex);
  unite(Read, Full.UserFiles);
  unite(SystemHeaders, Full.SystemHeaders);
  llvm::append_range(Missed, Names);
  Short.reset();
}

Scan Scanner::scan(const Source &S) {
  const std::shared_ptr<const Replay> Used = shortForm(S.Command);
  Scan Result = audit::scan(S, Files, *Used);
  const std::vector<StringRef> Names = Result.Missed;
  if (!Names.empty())
    Result = audit::scan(S, Files, Replay());
  // A new short form costs about as much as a scan.
  const size_t Known =
      llvm::count_if(Result.SystemHeaders, [&](const Snapshot::Entry *Header) {
        return Used->of(Header);
      });
  if (!Names.empty() || Known < Result.SystemHeaders.size() / 2)
    learn(Result, Names);
  return Result;
}

} // namespace clang::tidy::d3d12::audit
