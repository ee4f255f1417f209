"""Finding Microsoft's headers, in a mock of their layout. The registry is LLVM's to read."""

import json
import shutil

from workspace import BIN, BUILD, ROOT, WorkspaceTest

AS_ON_WINDOWS = BUILD / "tests/package/d3d12-audit-as-on-windows"

PROJECT = """<Project>
  <ItemGroup><ProjectConfiguration Include="Debug|x64"/><ClCompile Include="main.cpp"/></ItemGroup>
</Project>"""
WINDOWS_H = """#include <vcruntime.h>
#include <corecrt.h>
#include <WinError.h>
struct IUnknown { virtual unsigned AddRef() = 0; virtual unsigned Release() = 0; };
struct ID3D12Fence : IUnknown {};
#define OF_THIS_KIT fence_of_kit_%d
"""
SOURCE = """#include <windows.h>
#include <atlbase.h>
#include <d3d12.h>
void Keep(ID3D12Fence *given) {
  ID3D12Fence *OF_THIS_KIT = given;
  OF_THIS_KIT->AddRef();
}
"""


class MockSdkTest(WorkspaceTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("Game.vcxproj", PROJECT)
        self.write("main.cpp", SOURCE)
        self.toolset = self.scratch / "Visual Studio/VC/Tools/MSVC/14.44.35207"
        self.kits = self.scratch / "Windows Kits/10"
        for name in "include/vcruntime.h", "atlmfc/include/atlbase.h":
            self.write(str(self.toolset / name), "")
        for kit in 9600, 22621:
            folder = self.kits / f"Include/10.0.{kit}.0"
            self.write(str(folder / "um/Windows.h"), WINDOWS_H % kit)
            for name in "um/d3d12.h", "ucrt/corecrt.h", "shared/winerror.h":
                self.write(str(folder / name), "")
        for remnant in "10.0.26100.0/ucrt/corecrt.h", "wdf/kmdf/wdf.h":
            self.write(str(self.kits / "Include" / remnant), "")
        self.env = {"VCToolsInstallDir": f"{self.toolset}/", "WindowsSdkDir": f"{self.kits}/"}


class InstalledSdkTest(MockSdkTest):
    def audit(self, *flags: str, status: int = 1) -> str:
        return self.execute(BIN / "d3d12-audit", *flags, status=status, env=self.env)

    def test_the_newest_whole_sdk_is_used(self) -> None:
        self.env["INCLUDE"] = f"{self.scratch};"
        self.assertIn("'fence_of_kit_22621' is never released", self.audit("Game.vcxproj"))

    def test_a_developer_prompt_chooses(self) -> None:
        kit = self.kits / "Include/10.0.9600.0"
        folders = (self.toolset / "include", self.toolset / "atlmfc/include", *kit.iterdir())
        self.env["INCLUDE"] = ";".join(map(str, folders))
        self.assertIn("'fence_of_kit_9600' is never released", self.audit("Game.vcxproj"))

    def test_mingw_is_used_when_asked_for_or_when_msvc_is_gone(self) -> None:
        self.assertIn("'OF_THIS_KIT' is never", self.audit("--windows-headers", "Game.vcxproj"))
        shutil.rmtree(self.toolset)
        self.assertIn("'OF_THIS_KIT' is never", self.audit("Game.vcxproj"))

    def test_one_project_at_a_time(self) -> None:
        other = ROOT / "tests/audit/Inputs/msbuild/app/App.vcxproj"
        self.assertIn("give one project", self.audit("Game.vcxproj", str(other), status=2))


class AsOnWindowsTest(MockSdkTest):
    """The audit, told that it runs on Windows."""

    def write_database(self, directory: str, compiler: str) -> None:
        entry = {"directory": directory, "file": "main.cpp", "command": f"{compiler} -c main.cpp"}
        self.write("compile_commands.json", json.dumps([entry]))

    def test_a_project_gets_the_installed_sdk(self) -> None:
        self.assertIn("fence_of_kit_22621", self.execute(AS_ON_WINDOWS, status=1, env=self.env))

    def test_without_an_sdk_it_says_what_to_install(self) -> None:
        # Windows has no /usr/include.
        (self.project / "bin").mkdir()
        (self.project / "share/d3d12-tidy/directx-headers").mkdir(parents=True)
        output = self.execute(shutil.copy(AS_ON_WINDOWS, self.project / "bin"), status=2)
        self.assertIn("no headers of MSVC and the Windows SDK: install Visual Studio's", output)

    def test_the_commands_of_a_database_find_their_own_headers(self) -> None:
        kit = self.kits / "Include/10.0.9600.0"
        shutil.copy(kit / "um/Windows.h", kit / "um/windows.h")
        shutil.copy(kit / "shared/winerror.h", kit / "shared/WinError.h")
        # Without the last header of MSVC, only the command itself would take these.
        self.write("vcruntime.h", "")
        folders = (self.toolset / "atlmfc/include", *kit.iterdir())
        env = {"INCLUDE": ";".join(map(str, folders))}
        for directory in str(self.project), "C:\\game":
            self.write_database(directory, "cl.exe /I.")
            self.assertIn("fence_of_kit_9600", self.execute(AS_ON_WINDOWS, status=1, env=env))
            self.assertIn("OF_THIS_KIT", self.execute(BIN / "d3d12-audit", status=1, env=env))
