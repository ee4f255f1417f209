// The files of one run, each read once.

#include "tools/audit/parse/Snapshot.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::d3d12::audit {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;
namespace vfs = llvm::vfs;
using llvm::ErrorOr;
using llvm::MemoryBuffer;

std::error_code Snapshot::Entry::read() {
  // Volatile, since a mapped file would change along with the one on disk.
  auto File = MemoryBuffer::getFile(path(), /*IsText=*/false,
                                    /*RequiresNullTerminator=*/true,
                                    /*IsVolatile=*/true);
  if (!File)
    return File.getError();
  Buffer = std::move(*File);
  ErrorOr<Encoding> Found =
      Encoding::of(Buffer->getBuffer(), Owner->charsetOf(path()));
  if (!Found)
    return Found.getError();
  Stored = std::move(*Found);
  if (Stored.converts()) {
    ErrorOr<std::string> Text = Stored.decode(Buffer->getBuffer());
    if (!Text)
      return Text.getError();
    Original = std::exchange(Buffer, MemoryBuffer::getMemBufferCopy(*Text));
  }
  if (Owner->OnRead)
    Owner->OnRead({const_cast<char *>(Buffer->getBufferStart()),
                   Buffer->getBufferSize()});
  return {};
}

ErrorOr<StringRef> Snapshot::Entry::contents() {
  std::call_once(Read, [&] {
    if (!Buffer)
      ReadError = read();
  });
  if (ReadError)
    return ReadError;
  return Buffer->getBuffer();
}

StringRef Snapshot::Entry::bytes() {
  StringRef Text = text();
  return Original ? Original->getBuffer() : Text;
}

void Snapshot::Entry::hide(ArrayRef<StringRef> Pieces) {
  if (!Original)
    Original = MemoryBuffer::getMemBufferCopy(text());
  for (StringRef Piece : Pieces)
    std::fill_n(const_cast<char *>(Piece.data()), Piece.size(), ' ');
}

const Encoding &Snapshot::Entry::encoding() {
  std::ignore = contents();
  return Stored;
}

StringRef Snapshot::Entry::text() {
  ErrorOr<StringRef> Text = contents();
  return Text ? *Text : "";
}

StringRef Snapshot::Entry::hash() {
  std::call_once(Hashed, [&] { Hash = contents() ? hashOf(text()) : ""; });
  return Hash;
}

std::optional<Snapshot::Directives> Snapshot::Entry::directives() {
  std::call_once(Scanned, [&] {
    if (scanSourceForDependencyDirectives(text(), Tokens, Scan))
      Scan.clear();
  });
  if (Scan.empty())
    return std::nullopt;
  return Scan;
}

const llvm::DenseSet<llvm::CachedHashStringRef> &Snapshot::Entry::words() {
  std::call_once(Indexed, [&] {
    auto InWord = [](char C) {
      return isAsciiIdentifierContinue(C, /*AllowDollar=*/true) || !isASCII(C);
    };
    StringRef Text = text();
    for (const char *End = Text.begin(); End != Text.end();) {
      const char *Begin = std::find_if(End, Text.end(), InWord);
      End = std::find_if_not(Begin, Text.end(), InWord);
      Words.insert(llvm::CachedHashStringRef(StringRef(Begin, End - Begin)));
    }
  });
  return Words;
}

SrcMgr::LineOffsetMapping Snapshot::Entry::lines() {
  std::call_once(Counted, [&] {
    Lines = SrcMgr::LineOffsetMapping::get({text(), path()}, LineStorage);
  });
  return Lines;
}

Snapshot::Entry *Snapshot::find(StringRef Path) {
  std::lock_guard Lock(Mutex);
  return lookUp(Path);
}

std::string Snapshot::canonical(StringRef Path) {
  if (Entry *File = find(Path))
    Path = File->path();
  SmallString<256> Real;
  return (fs::real_path(Path, Real) ? Path : Real.str()).str();
}

StringRef Snapshot::text(StringRef Path) {
  Entry *File = find(Path);
  return File ? File->text() : "";
}

void Snapshot::nameCharset(StringRef File, StringRef Charset) {
  std::lock_guard Lock(Mutex);
  while (Charsets.try_emplace(File, Charset).second &&
         path::has_relative_path(path::parent_path(File)))
    File = path::parent_path(File);
}

std::string Snapshot::charsetOf(StringRef File) {
  std::lock_guard Lock(Mutex);
  while (!File.empty() && !Charsets.contains(File))
    File = path::parent_path(File);
  std::string Own = Charsets.lookup(File);
  return Own.empty() ? Charsets.lookup("") : Own;
}

Snapshot::Entry *Snapshot::lookUp(StringRef Path) {
  if (auto Known = Lookups.find(Path); Known != Lookups.end())
    return Known->second;
  Entry *Found = nullptr;
  if (!path::has_relative_path(Path))
    Found = lookUpOnDisk(Path);
  else if (Entry *Directory = lookUp(path::parent_path(Path)))
    Found = lookUpIn(*Directory, path::filename(Path));
  return Lookups[Path] = Found;
}

Snapshot::Entry *Snapshot::lookUpIn(Entry &Directory, StringRef Name) {
  if (Name == ".")
    return &Directory;
  if (Name == "..")
    return path::has_relative_path(Directory.path())
               ? lookUp(path::parent_path(Directory.path()))
               : &Directory;
  auto Child = [&](StringRef Spelling) {
    std::string Path = absolutePath(Spelling, Directory.path());
    Entry *Known = Lookups.lookup(Path);
    return Known ? Known : lookUpOnDisk(Path);
  };
  if (Entry *Exact = Child(Name); Exact || !IgnoreCase)
    return Exact;

  if (!Directory.Names) {
    Directory.Names.emplace();
    std::error_code EC;
    for (fs::directory_iterator I(Directory.path(), EC), End; !EC && I != End;
         I.increment(EC)) {
      // Of names that differ only in case, take the same one on every machine.
      StringRef Listed = path::filename(I->path());
      std::string &Chosen = (*Directory.Names)[Listed.lower()];
      Chosen = std::max(Chosen, Listed.str());
    }
  }
  auto Other = Directory.Names->find(Name.lower());
  return Other == Directory.Names->end() ? nullptr : Child(Other->second);
}

Snapshot::Entry *Snapshot::lookUpOnDisk(StringRef Path) {
  fs::file_status Status;
  if (fs::status(Path, Status))
    return nullptr;
  // A linked file keeps its name: its includes are relative to the link.
  SmallString<256> Real;
  if (fs::is_directory(Status) && !fs::real_path(Path, Real))
    Path = Real;
  auto [Position, IsNew] = Entries.try_emplace(Path);
  if (IsNew) {
    Position->second.Status = vfs::Status::copyWithNewName(Status, Path);
    Position->second.Owner = this;
  }
  return &Position->second;
}

std::string Snapshot::memoryPath(const Twine &Name) {
  return absolutePath(("/d3d12-audit-builtin/" + Name).str());
}

void Snapshot::addFile(StringRef Path, StringRef Contents) {
  std::lock_guard Lock(Mutex);
  addEntry(Path, fs::file_type::regular_file, Contents.size()).Buffer =
      MemoryBuffer::getMemBufferCopy(Contents);
}

void Snapshot::addLink(StringRef Path, Entry &Target) {
  std::lock_guard Lock(Mutex);
  addName(Path, Target);
}

Snapshot::Entry &Snapshot::addEntry(StringRef Path, fs::file_type Type,
                                    size_t Size) {
  Entry &New = Entries[Path];
  New.Status = vfs::Status(Path, vfs::getNextVirtualUniqueID(), {}, 0, 0, Size,
                           Type, fs::all_read);
  New.Names.emplace();
  addName(Path, New);
  return New;
}

void Snapshot::addName(StringRef Path, Entry &Target) {
  Lookups[Path] = &Target;
  StringRef Parent = path::parent_path(Path), Name = path::filename(Path);
  Entry *Directory = lookUp(Parent);
  if (!Directory)
    Directory = &addEntry(Parent, fs::file_type::directory_file, 0);
  // As lookUpIn() spells it, whichever slashes and links the path has.
  Lookups[absolutePath(Name, Directory->path())] = &Target;
  if (Directory->Names)
    (*Directory->Names)[Name.lower()] = Name;
}

} // namespace clang::tidy::d3d12::audit
