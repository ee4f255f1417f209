// The audit's paths in the spellings that Windows gives them.

#include "tools/audit/input/Relocation.h"
#include "tools/audit/msbuild/Text.h"
#include "llvm/Support/FileSystem.h"
#include <gtest/gtest.h>

namespace clang::tidy::d3d12::audit {
namespace {

TEST(WindowsPaths, DrivesAndServers) {
  for (const char *Path : {"C:\\Game", "c:/Game", "\\\\server\\share\\Game"}) {
    EXPECT_TRUE(isWindowsPath(Path)) << Path;
    EXPECT_TRUE(msbuild::isRooted(Path)) << Path;
  }
  EXPECT_FALSE(isWindowsPath("/game"));
  EXPECT_FALSE(msbuild::isRooted("..\\Game"));
}

TEST(WindowsPaths, FullPathsOfProjects) {
  using msbuild::fullPath;
  EXPECT_EQ(fullPath("..\\inc\\.\\a.h", "C:\\Game\\src"), "C:/Game/inc/a.h");
  EXPECT_EQ(fullPath("D:\\sdk\\a.h", "C:\\Game"), "D:/sdk/a.h");
  EXPECT_EQ(fullPath("..\\..\\a.h", "C:\\Game"), "C:/a.h");
  EXPECT_EQ(fullPath("a.h", "\\\\server\\share"), "//server/share/a.h");
  EXPECT_EQ(msbuild::folderOf("C:/Game"), "C:/");
}

TEST(WindowsPaths, BelowARootThatEndsInASlash) {
  EXPECT_EQ(pathBelow("C:\\", "C:/Game/a.cpp"), "Game/a.cpp");
  EXPECT_EQ(pathBelow("C:/Game", "C:/Games/a.cpp"), std::nullopt);
}

// Projects name a generated header with slashes, and Clang with backslashes. A
// doubled slash is such a second spelling on any system.
TEST(WindowsPaths, AFileInMemoryIsFoundUnderAnotherSpelling) {
  SmallString<256> Folder;
  ASSERT_FALSE(llvm::sys::fs::real_path(".", Folder));
  Snapshot Files(/*IgnoreCase=*/true);
  Files.addFile((Folder + "//Generated.h").str(), "text");
  EXPECT_EQ(Files.text(absolutePath("Generated.h", Folder)), "text");
}

} // namespace
} // namespace clang::tidy::d3d12::audit
