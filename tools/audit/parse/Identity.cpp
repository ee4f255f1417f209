// One parse that is MSVC's to the project and GCC's to MinGW's headers.

#include "tools/audit/parse/Identity.h"
#include "tools/audit/parse/Snapshot.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"

namespace clang::tidy::d3d12::audit {

// clang-format off
static constexpr StringRef MsvcMacros[] = {
    "_MSC_VER", "_MSC_FULL_VER", "_MSC_BUILD", "_MSC_EXTENSIONS",
    // Old annotations, which are names of variables in libstdc++.
    "__in", "__inout", "__out", "__success"};

static constexpr StringRef GccMacros[] = {
    "__GNUC__", "__GNUC_MINOR__", "__GNUC_PATCHLEVEL__", "__GNUG__",
    "__GXX_ABI_VERSION", "__GXX_EXPERIMENTAL_CXX0X__", "__GXX_RTTI",
    "__MINGW32__", "__MINGW64__", "__MINGW32_MAJOR_VERSION",
    "__MINGW64_VERSION_MAJOR", "__MSVCRT__", "__SEH__", "__WIN32__",
    "__declspec",
    // libstdc++ takes MSVC's keyword for its own 'try'.
    "__try", "__catch"};
// clang-format on

/// A hidden macro is kept under this prefix, and so is part of a precompiled
/// header like any other. The built-in headers define some in that form.
static constexpr StringRef HiddenPrefix = "D3D12_TIDY_HIDDEN";

namespace {

enum class Identity { Msvc, Gcc };

class IdentitySwitch : public PPCallbacks {
public:
  explicit IdentitySwitch(Preprocessor &PP) : PP(PP) {
    // The driver's own folders come after the built-in ones.
    const std::string Builtin = Snapshot::memoryPath("include");
    bool Reached = false;
    for (const auto &Entry :
         PP.getHeaderSearchInfo().getHeaderSearchOpts().UserEntries) {
      Reached |= Entry.Path == Builtin;
      if (const DirectoryEntry *Folder = Reached ? folder(Entry.Path) : nullptr)
        GccFolders.insert(Folder);
    }
  }

  void InclusionDirective(SourceLocation, const Token &, StringRef, bool,
                          CharSourceRange, OptionalFileEntryRef File,
                          StringRef SearchPath, StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    Next = File && (GccFolders.contains(&File->getDir().getDirEntry()) ||
                    GccFolders.contains(folder(SearchPath)))
               ? Identity::Gcc
               : Identity::Msvc;
    if (Next == Identity::Gcc)
      GccFolders.insert(&File->getDir().getDirEntry());
  }

  void LexedFileChanged(FileID ID, LexedFileChangeReason Reason,
                        SrcMgr::CharacteristicKind, FileID,
                        SourceLocation) override {
    Identity Before = Open.back();
    if (Reason == LexedFileChangeReason::EnterFile)
      Open.push_back(Next);
    else if (Open.size() > 1)
      Open.pop_back();
    if (Open.back() == Before)
      return;
    SourceLocation Loc = PP.getSourceManager().getLocForStartOfFile(ID);
    for (StringRef Name : MsvcMacros)
      setVisible(Name, Open.back() == Identity::Msvc, Loc);
    for (StringRef Name : GccMacros)
      setVisible(Name, Open.back() == Identity::Gcc, Loc);
  }

private:
  const DirectoryEntry *folder(StringRef Path) {
    OptionalDirectoryEntryRef Folder =
        PP.getFileManager().getOptionalDirectoryRef(Path);
    return Folder ? &Folder->getDirEntry() : nullptr;
  }

  /// No callback hears of this, so nobody takes it for the user's directive.
  void setVisible(StringRef Name, bool Visible, SourceLocation Loc) {
    IdentifierInfo *From = PP.getIdentifierInfo(Name);
    IdentifierInfo *To = PP.getIdentifierInfo((HiddenPrefix + Name).str());
    if (Visible)
      std::swap(From, To);
    MacroInfo *Macro = PP.getMacroInfo(From);
    if (!Macro)
      return;
    PP.appendDefMacroDirective(To, Macro, Loc);
    PP.appendMacroDirective(From, new (PP.getPreprocessorAllocator())
                                      UndefMacroDirective(Loc));
  }

  Preprocessor &PP;
  llvm::DenseSet<const DirectoryEntry *> GccFolders;
  /// What each file that is being read sees, and the one about to be entered.
  SmallVector<Identity> Open{Identity::Msvc};
  Identity Next = Identity::Msvc;
};

} // namespace

bool poseAsMsvc(CompilerInvocation &Invocation) {
  if (!llvm::is_contained(Invocation.getPreprocessorOpts().Macros,
                          std::pair(PoseAsMsvcMacro.str(), /*IsUndef=*/false)))
    return false;
  Invocation.getTargetOpts().Triple = "x86_64-pc-windows-msvc";
  return true;
}

void keepIdentitiesApart(Preprocessor &PP) {
  PP.addPPCallbacks(std::make_unique<IdentitySwitch>(PP));
}

} // namespace clang::tidy::d3d12::audit
