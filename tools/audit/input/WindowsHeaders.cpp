// Windows code with MinGW's headers.

#include "tools/audit/input/WindowsHeaders.h"
#include "tools/audit/input/ClCommand.h"
#include "clang/Basic/LangStandard.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::d3d12::audit {

/// The files of the folder windows-headers, by name.
static constexpr std::pair<StringRef, StringRef> Builtin[] = {
#include "WindowsHeaders.inc"
};

/// DirectX-Headers declare 'GetDesc()' for MSVC and 'GetDesc(&Out)' for MinGW,
/// and real code calls either. This blanks out the choice to leave both as
/// overloads, neither of them pure, since a class implements only one.
static void declareBothForms(StringRef Path, MutableArrayRef<char> Bytes) {
  if (!llvm::sys::path::filename(Path).starts_with_insensitive("d3d12"))
    return;
  auto Blank = [&](StringRef Within, StringRef Word) {
    for (size_t At; (At = Within.find(Word)) != StringRef::npos;)
      std::fill_n(Bytes.begin() + (Within.data() - Bytes.data()) + At,
                  Word.size(), ' ');
  };
  constexpr StringRef If = "#if defined(_MSC_VER) || !defined(_WIN32)";
  StringRef Text(Bytes.data(), Bytes.size());
  for (size_t At = 0; (At = Text.find(If, At)) != StringRef::npos; ++At) {
    StringRef Block = Text.substr(At);
    Block = Block.take_front(Block.find("#endif") + strlen("#endif"));
    if (Block.count('#') == 3 && Block.count("virtual ") == 2)
      for (StringRef Word : {If, {"#else"}, {"#endif"}, {"= 0"}})
        Blank(Block, Word);
  }
}

Expected<std::unique_ptr<Snapshot>> windowsSnapshot(StringRef DirectXHeaders) {
  auto Files =
      std::make_unique<Snapshot>(/*IgnoreCase=*/true, declareBothForms);
  std::string Prefix = absolutePath(DirectXHeaders);
  if (!Files->find(absolutePath("directx/d3d12.h", Prefix)))
    return createStringError("no 'directx/d3d12.h' in '" + Prefix +
                             "': install directx-headers-dev, or name its "
                             "include folder with --directx-headers");
  for (auto [Name, Contents] : Builtin)
    Files->addFile(Snapshot::memoryPath(Name), Contents);
  // The prefix itself cannot be searched: it may hold the host's headers too.
  for (StringRef Name : {"directx", "dxguids", "wsl"})
    if (Snapshot::Entry *Folder = Files->find(absolutePath(Name, Prefix)))
      Files->addLink(Snapshot::memoryPath("include/" + Name), *Folder);
  return Files;
}

/// Before C++20, MSVC looks up the names in a template when it is used.
static bool parsesTemplatesLate(const Arguments &Command) {
  for (StringRef Word : llvm::reverse(Command))
    if (Word.consume_front("-std="))
      if (const LangStandard *Standard =
              LangStandard::getLangStandardForName(Word))
        return !Standard->isCPlusPlus20();
  return true;
}

void useWindowsHeaders(Source &S) {
  Arguments Own = isClCommand(S.Command) ? translateClCommand(S) : S.Command;
  llvm::erase_if(Own,
                 [](StringRef Word) { return Word.starts_with("--target="); });
  // The compiler's name would lead the driver to that compiler's headers.
  S.Command = {"clang"};
  for (auto [Name, Contents] : Builtin)
    if (Name == "flags.txt")
      for (StringRef Flag : llvm::split(Contents.trim(), '\n'))
        S.Command.push_back(Flag.trim().str());
  if (parsesTemplatesLate(Own))
    S.Command.emplace_back("-fdelayed-template-parsing");
  S.Command.emplace_back("--include=d3d12-tidy-prelude.h");
  llvm::append_range(S.Command, llvm::drop_begin(Own));
  for (StringRef Folder : {"include", "include/directx", "include/dxguids"})
    S.Command.push_back("-isystem" + Snapshot::memoryPath(Folder));
}

} // namespace clang::tidy::d3d12::audit
