"""The reader of Visual Studio projects evaluates them as real MSBuild does."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

from project import ROOT
from studio import PRELUDE, StudioTest, compiles, leak

INPUTS = Path(__file__).parent / "Inputs/msbuild"
STRING_MACRO = re.compile(r'(\w+)=(R"x\(.*?\)x")')
SAME = "constexpr bool Same(const char *a, const char *b) { return !__builtin_strcmp(a, b); }\n"

EXPRESSIONS = r"""
$(text)|$(Unset)|$(MSBuildProjectName)|$(MSBuildProjectFile)|$(MSBuildThisFileExtension)
$(MSBuildProjectDirectory)|$(MSBuildThisFileDirectory)|$(MSBuildProjectFullPath)
%24(Text) 100% %4 %zz %41 $ ( $(
$(Text.Length) $(Text.ToUpper()) $(Text.ToLowerInvariant()) $(Unset.Length)
$(Text.Contains('DX')) $(Text.Contains(dx)) $(Text.StartsWith("Debug")) $(Text.EndsWith(`12`))
$(Text.StartsWith('debug', System.StringComparison.OrdinalIgnoreCase)) $(Text.Equals('x'))
$(Text.IndexOf('_')) $(Text.IndexOf('?')) $(Text.LastIndexOf('D')) $(Text.IndexOf('D', 1))
$(Text.Substring(6)) $(Text.Substring(0, $(Text.IndexOf('_'))).ToLower())
$(Text.Replace('_', ', ').Replace('DX', '')) $(Text.Replace('_', '(%3B)'))
$(Text.Split('_')[1]) $(Text.Split('_').Length) $(Text[0])
[$(Padded.Trim())] [$(Padded.TrimStart())] [$(Text.TrimEnd('21'))] [$(Text.Trim('D'))]
$([System.String]::Format('{0}-{1}', '$(Text)', 'b')) $([System.String]::Concat('a', 'b'))
$([System.String]::IsNullOrEmpty('$(Unset)')) $([System.String]::IsNullOrEmpty($(Unset)))
$([System.String]::IsNullOrWhiteSpace(' ')) $([System.String]::Copy('$(Text.Trim('D'))').Length)
$([MSBuild]::Add(1, 2)) $([MSBuild]::Subtract(1, 2)) $([MSBuild]::Multiply(1.5, 3))
$([MSBuild]::Divide(7, 2)) $([MSBuild]::Modulo(7, 4)) $([MSBuild]::BitwiseAnd(6, 3))
$([MSBuild]::ValueOrDefault('$(Unset)', 'b')) $([MSBuild]::ValueOrDefault('a', 'b'))
$([MSBuild]::VersionGreaterThan('10.0.2', '9.1')) $([MSBuild]::VersionEquals('v1.0', '1.0.0'))
$([MSBuild]::Escape('a%3Bb')) $([MSBuild]::Unescape('%2541'))
$([MSBuild]::EnsureTrailingSlash('a')) [$([MSBuild]::EnsureTrailingSlash(''))]
$([MSBuild]::NormalizePath('$(MSBuildProjectDirectory)', 'a', '../b'))
$([MSBuild]::NormalizeDirectory($(MSBuildProjectDirectory), 'a'))
$([MSBuild]::MakeRelative('/a/b/', '/a/c/d.h')) $([MSBuild]::MakeRelative('/a/', '/a/c/'))
$([MSBuild]::GetDirectoryNameOfFileAbove('$(MSBuildProjectDirectory)/a/b', 'version.txt'))
$([MSBuild]::GetPathOfFileAbove('version.txt')) [$([MSBuild]::GetPathOfFileAbove('absent.txt'))]
$([System.IO.Path]::Combine('a', 'b/', 'c')) $([System.IO.Path]::Combine('a', '/b'))
$([System.IO.Path]::GetFullPath('$(MSBuildThisFileDirectory)a/../b/'))
$([System.IO.Path]::GetFileName('a/b.c.d')) $([System.IO.Path]::GetExtension('a.b/c'))
$([System.IO.Path]::GetFileNameWithoutExtension('a/b.c.d')) $([System.IO.Path]::IsPathRooted('a'))
$([System.IO.Path]::GetDirectoryName('/a/b/')) $([System.IO.Path]::GetDirectoryName('/a/b'))
$([System.IO.File]::ReadAllText('$(MSBuildThisFileDirectory)version.txt').Trim())
$([System.IO.File]::Exists('$(MSBuildProjectDirectory)')) $([System.IO.Directory]::Exists('/'))
$([System.Text.RegularExpressions.Regex]::IsMatch('$(Text)', '^Debug_\w+\d{2}$'))
$([System.Text.RegularExpressions.Regex]::IsMatch('$(Text)', 'release|dx'))
$([System.Text.RegularExpressions.Regex]::Match('10.0.22621.0', '\d+\.\d+\.[\d]+'))
$([System.Version]::Parse('10.0.22621.0').Build) $([System.Version]::Parse('17.4').Major)
""".strip().splitlines()

CONDITIONS = r"""
'$(Text)' == 'debug_dx12'
$(Text) != Debug_DX12
'$(Unset)' == ''
$(Unset) == ''
' a' == 'a'
'1.0' == '1' and 0x10 == 16
'on' == 'TRUE' AND 'no' == '!true'
true or false and false
(true Or false) and false
!false and !(1 > 2)
!$(Text.Contains('DX'))
'$(Text.Replace(`_`, ``))' == 'DebugDX12'
$(Text.StartsWith(Debug))and$(Text.Length)>=10
2 < 10 and 2.5 <= 2.50 and -1 < 0
'10.0.22621.0' > '10.0.9999.0'
'17.0' >= '17.1.2'
'$(Unset)' != '' and $(Unset) > 3
Exists('version.txt') and !exists('absent')
Exists('') or Exists('$(Unset)')
Exists($(MSBuildProjectFile))
HasTrailingSlash('a\') and !HasTrailingSlash('a')
'a%3Bb' == 'a;b'
""".strip().splitlines()


def find_dotnet() -> str:
    installed = Path(os.environ.get("BUILD_DIR", ROOT / "build")) / "dotnet/lib/dotnet"
    dotnet = shutil.which("dotnet") or shutil.which("dotnet", path=installed)
    assert dotnet, "no dotnet on PATH; scripts/test installs it"
    return dotnet


class RealMSBuildTest(StudioTest):
    def sources_by_msbuild(self, path: str, configuration: str) -> list[dict[str, str]]:
        environment = {
            "DOTNET_CLI_HOME": str(self.scratch),
            "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
            "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "1",
            "DOTNET_GENERATE_ASPNET_CERTIFICATE": "0",
            "DOTNET_NOLOGO": "1",
            "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1",
            "HOME": str(self.scratch),
        }
        properties = f"Configuration={configuration};Platform=x64;VCTargetsPath={INPUTS}/toolset"
        command = [find_dotnet(), "msbuild", path, "-getItem:ClCompile", f"-p:{properties}"]
        done = subprocess.run(
            command, cwd=self.root, env=environment, capture_output=True, text=True, check=False
        )
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return json.loads(done.stdout)["Items"]["ClCompile"]

    def compare(self, path: str, configuration: str = "Debug") -> dict[str, set[str]]:
        """Each source leaks a name for each macro that has the value that MSBuild gave it."""
        expected = {}
        for item in self.sources_by_msbuild(path, configuration):
            macros = dict(STRING_MACRO.findall(item["PreprocessorDefinitions"]))
            text = PRELUDE + SAME + leak("differs", 'Same("a", "b")')
            text += f"#ifdef NEVER\n{leak('never')}#endif\n"
            for name, value in macros.items():
                text += leak(f"same_{name}", f"Same({name}, {value})")
            file = self.write(item["FullPath"], text)
            expected[file.name] = {f"same_{name}" for name in macros}
        run = self.open(path, f"--configuration={configuration}")
        self.assertEqual(self.leaks(run), expected)
        self.assertNotIn("cannot evaluate", run.stderr)
        return expected

    def compare_properties(self, properties: list[str]) -> None:
        """They set P0, P1 and so on."""
        self.write("version.txt", "1.2\n")
        macros = ";".join(f'P{i}=R"x($(P{i}))x"' for i in range(len(properties)))
        self.write(
            "App.vcxproj",
            "<Project><PropertyGroup><Text>Debug_DX12</Text><Padded> a </Padded>"
            f"{''.join(properties)}</PropertyGroup>"
            + compiles("Main.cpp", f"<PreprocessorDefinitions>{macros}</PreprocessorDefinitions>")
            + "</Project>",
        )
        self.assertEqual(len(self.compare("App.vcxproj")["Main.cpp"]), len(properties))

    def test_properties_and_their_functions(self) -> None:
        self.compare_properties([f"<P{i}>{escape(e)}</P{i}>" for i, e in enumerate(EXPRESSIONS)])

    def test_conditions(self) -> None:
        self.compare_properties(
            [f"<P{i} Condition={quoteattr(c)}>holds</P{i}>" for i, c in enumerate(CONDITIONS)]
        )

    def test_imports_definitions_and_items(self) -> None:
        shutil.copytree(INPUTS, self.root, dirs_exist_ok=True)
        names = "Top Removed gfx/Device gfx/deep/Heap gfx/Pad_xbox old/Gone old/Keep1 old/Keep22"
        for name in [*names.split(), "../Unlisted"]:
            self.write(f"app/src/{name}.cpp", PRELUDE + leak("not_compiled"))
        debug = self.compare("app/App.vcxproj")
        release = self.compare("app/App.vcxproj", "Release")
        self.assertEqual(debug.keys() - release.keys(), {"Checked.cpp", "Chosen.cpp"})
        self.assertEqual(len(release), 11)
