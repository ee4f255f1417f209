#include "tools/audit/fix/Journal.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

namespace clang::tidy::d3d12::audit {

namespace fs = llvm::sys::fs;
using llvm::createFileError;

namespace {

enum class State { Waiting, Written, ChangedByOthers };

struct Write {
  std::string File, HashBefore, Contents;

  State state() const {
    auto Now = llvm::MemoryBuffer::getFile(File);
    if (Now && (*Now)->getBuffer() == Contents)
      return State::Written;
    return Now && hashOf((*Now)->getBuffer()) == HashBefore
               ? State::Waiting
               : State::ChangedByOthers;
  }

  /// The name is fixed, so that the next run can clear up after a kill.
  std::string temporary() const { return File + ".d3d12-audit.tmp"; }

  Error stage() const {
    std::error_code EC;
    llvm::raw_fd_ostream OS(temporary(), EC);
    if (!EC) {
      OS << Contents;
      OS.close();
      EC = OS.error();
      OS.clear_error();
    }
    if (llvm::ErrorOr<fs::perms> Mode = fs::getPermissions(File); Mode && !EC)
      EC = fs::setPermissions(temporary(), *Mode);
    return EC ? createFileError(temporary(), EC) : Error::success();
  }
};

bool fromJSON(const json::Value &Value, Write &W, json::Path Path) {
  json::ObjectMapper Fields(Value, Path);
  std::string File, Contents;
  return Fields && Fields.map("file", File) &&
         Fields.map("before", W.HashBefore) &&
         Fields.map("contents", Contents) &&
         llvm::tryGetFromHex(File, W.File) &&
         llvm::tryGetFromHex(Contents, W.Contents);
}

} // namespace

static size_t countIn(ArrayRef<Write> Writes, State Wanted) {
  return llvm::count_if(Writes, [&](auto &W) { return W.state() == Wanted; });
}

static Error discard(ArrayRef<Write> Writes, StringRef Journal) {
  for (const Write &W : Writes)
    std::ignore = fs::remove(W.temporary());
  return llvm::errorCodeToError(fs::remove(Journal));
}

/// All is staged first, so that a full disk stops it before the first change.
static Error commit(ArrayRef<Write> Writes) {
  for (const Write &W : Writes)
    if (Error E = W.stage())
      return E;
  for (const Write &W : Writes)
    if (W.state() == State::ChangedByOthers)
      return createStringError("'" + W.File + "' changed during the run");
  for (const Write &W : Writes)
    if (std::error_code EC = fs::rename(W.temporary(), W.File))
      return createFileError(W.File, EC);
  return Error::success();
}

static Expected<std::vector<Write>> load(StringRef Journal) {
  if (!fs::exists(Journal))
    return std::vector<Write>();
  Expected<std::string> Text = readText(Journal);
  if (!Text)
    return Text.takeError();
  auto Writes = json::parse<std::vector<Write>>(*Text);
  if (!Writes)
    return createStringError(
        "the journal of an interrupted --fix is damaged (" +
        toString(Writes.takeError()) + "); check the sources, then delete '" +
        Journal + "'");
  return Writes;
}

Journal::Journal(StringRef Directory)
    : Path(absolutePath(".d3d12-audit-journal.json", Directory)) {}

Error Journal::write(const EditsByFile &Edits, Snapshot &Files) const {
  std::vector<Write> Writes;
  json::Array Entries;
  for (const auto &[File, InFile] : Edits) {
    StringRef Before = Files.find(File)->bytes();
    std::string Contents = spliced(Before, InFile);
    if (Contents == Before)
      continue;
    Writes.push_back({File, hashOf(Before), Contents});
    Entries.push_back(json::Object{{"file", llvm::toHex(File)},
                                   {"before", Writes.back().HashBefore},
                                   {"contents", llvm::toHex(Contents)}});
  }
  if (Writes.empty())
    return Error::success();
  if (Error E = replaceFile(Path, [&](raw_ostream &OS) {
        OS << json::Value(std::move(Entries)) << "\n";
      }))
    return E;
  Error Failure = commit(Writes);
  if (!Failure)
    return discard(Writes, Path);
  if (countIn(Writes, State::Written))
    return joinErrors(std::move(Failure), checkComplete());
  return joinErrors(
      createStringError(toString(std::move(Failure)) + "; no file was fixed"),
      discard(Writes, Path));
}

/// Nothing written, as after a revert, is as consistent as everything.
static bool isHalfDone(ArrayRef<Write> Writes) {
  size_t Written = countIn(Writes, State::Written);
  return Written && Written < Writes.size();
}

Error Journal::checkComplete() const {
  Expected<std::vector<Write>> Writes = load(Path);
  if (!Writes || !isHalfDone(*Writes))
    return Writes.takeError();
  constexpr StringRef Labels[] = {"not yet fixed", "fixed", "changed since"};
  std::string Text = "an earlier --fix was interrupted";
  for (const Write &W : *Writes)
    Text += ("\n  " + Labels[unsigned(W.state())] + ": " + W.File).str();
  if (countIn(*Writes, State::ChangedByOthers))
    return createStringError(Text + "\nrevert or finish these by hand, then " +
                             "delete '" + Path + "'");
  return createStringError(Text + "\nrun with --fix to finish it");
}

Expected<size_t> Journal::complete() const {
  Expected<std::vector<Write>> Writes = load(Path);
  if (!Writes)
    return Writes.takeError();
  size_t Missing = 0;
  if (isHalfDone(*Writes)) {
    if (countIn(*Writes, State::ChangedByOthers))
      return checkComplete();
    Missing = countIn(*Writes, State::Waiting);
    if (Error E = commit(*Writes))
      return E;
  }
  if (Error E = discard(*Writes, Path))
    return E;
  return Missing;
}

} // namespace clang::tidy::d3d12::audit
