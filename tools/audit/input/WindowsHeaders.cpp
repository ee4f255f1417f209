// Windows code with MinGW's headers.

#include "tools/audit/input/WindowsHeaders.h"
#include "tools/audit/input/Authorship.h"
#include "tools/audit/input/ClCommand.h"
#include "tools/audit/input/Host.h"
#include "tools/audit/parse/AbsentCopies.h"
#include "tools/audit/parse/Identity.h"
#include "tools/common/ResourceDir.h"
#include "clang/Basic/LangStandard.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::d3d12::audit {

namespace path = llvm::sys::path;

/// The files of the folder windows-headers, by name.
static constexpr std::pair<StringRef, StringRef> Builtin[] = {
#include "WindowsHeaders.inc"
};

/// DirectX-Headers declare 'GetDesc()' for MSVC and 'GetDesc(&Out)' for MinGW,
/// and real code calls either. This blanks out the choice to leave both as
/// overloads, neither of them pure, since a class implements only one.
static void declareBothForms(MutableArrayRef<char> Bytes) {
  StringRef Text(Bytes.data(), Bytes.size());
  // These become system headers, so no fix is ever made from the changed text.
  if (!isGeneratedSdkHeader(Text) || !isSdkHeader(Text))
    return;
  auto Blank = [&](StringRef Within, StringRef Word) {
    for (size_t At; (At = Within.find(Word)) != StringRef::npos;)
      std::fill_n(Bytes.begin() + (Within.data() - Bytes.data()) + At,
                  Word.size(), ' ');
  };
  constexpr StringRef If = "#if defined(_MSC_VER) || !defined(_WIN32)";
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
  const std::string Prefix =
      DirectXHeaders.empty()
          ? bundledFolder("directx-headers").value_or("/usr/include")
          : absolutePath(DirectXHeaders);
  if (!Files->find(absolutePath("directx/d3d12.h", Prefix)))
    return createStringError(
        hostIsWindows() && DirectXHeaders.empty()
            ? "no headers of MSVC and the Windows SDK: install Visual Studio's "
              "C++ tools, or name a folder that has both with --windows-sdk"
            : "no 'directx/d3d12.h' in '" + Prefix +
                  "': install directx-headers-dev, or name its include folder "
                  "with --directx-headers");
  for (auto [Name, Contents] : Builtin)
    Files->addFile(Snapshot::memoryPath(Name), Contents);
  addAbsentCopies(*Files);
  // The prefix itself cannot be searched: it may hold the host's headers too.
  for (StringRef Name : {"directx", "dxguids", "wsl"})
    if (Snapshot::Entry *Folder = Files->find(absolutePath(Name, Prefix)))
      Files->addLink(Snapshot::memoryPath("sdk/" + Name), *Folder);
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

static bool namesMinGW(StringRef Word) {
  return Word.contains_insensitive("mingw") || Word.contains("windows-gnu");
}

/// Removes the target from \p Command, and returns it.
static std::string takeTarget(Arguments &Command) {
  std::string Target;
  Arguments Kept;
  for (size_t I = 0; I < Command.size(); ++I) {
    StringRef Word = Command[I];
    if (Word.consume_front("--target="))
      Target = Word;
    else if (Word == "-target" && I + 1 < Command.size())
      Target = Command[++I];
    else
      Kept.push_back(Command[I]);
  }
  Command = std::move(Kept);
  return Target;
}

static bool isMinGWCompiler(StringRef Program) {
  std::string Name = path::filename(Program, path::Style::windows).lower();
  // On Windows, GCC is MinGW's, and so is any compiler of MSYS2.
  return namesMinGW(Name) ||
         llvm::is_contained({"gcc.exe", "g++.exe", "cc.exe", "c++.exe"},
                            StringRef(Name)) ||
         namesMinGW(path::parent_path(Program, path::Style::windows)) ||
         Program.contains_insensitive("msys64");
}

void useWindowsHeaders(Source &S) {
  const bool IsCl = isClCommand(S.Command);
  Arguments Own = IsCl ? translateClCommand(S) : S.Command;
  const std::string Target = takeTarget(Own);
  const bool ForMinGW =
      Target.empty() ? isMinGWCompiler(Own.front()) : namesMinGW(Target);
  // The compiler's name would lead the driver to that compiler's headers.
  S.Command = {"clang"};
  for (auto [Name, Contents] : Builtin)
    if (Name == "flags.txt")
      for (StringRef Flag : llvm::split(Contents.trim(), '\n'))
        S.Command.push_back(Flag.trim().str());
  // Without a sysroot, the driver looks for an installed MinGW.
  static const std::optional<std::string> Sysroot = bundledFolder("mingw");
  if (Sysroot)
    S.Command.push_back("--sysroot=" + *Sysroot);
  if (!ForMinGW)
    S.Command.push_back("-D" + PoseAsMsvcMacro.str());
  // Every generator of Windows builds passes it, and people leave it out.
  if (!IsCl)
    S.Command.emplace_back("-DWIN32");
  if (parsesTemplatesLate(Own))
    S.Command.emplace_back("-fdelayed-template-parsing");
  S.Command.emplace_back("--include=d3d12-tidy-prelude.h");
  llvm::append_range(S.Command, llvm::drop_begin(Own));
  // This way they come after every folder of the user's, even one added later.
  for (StringRef Folder : {"include", "sdk", "sdk/directx", "sdk/dxguids"})
    S.Command.push_back("-Xclang=-isystem" + Snapshot::memoryPath(Folder));
  // These give way even to a newer MinGW.
  for (const std::string &Folder :
       {Snapshot::memoryPath("fallback"), absentCopiesFolder()})
    S.Command.push_back("-Xclang=-idirafter" + Folder);
}

} // namespace clang::tidy::d3d12::audit
