"""Visual Studio solutions and projects as the audit's input."""

import os
import time
from unittest import mock

from studio import PRELUDE, StudioTest, compiles, leak, probe, project

ALL = ("Release|Win32", "Debug|Win32", "Debug|ARM64", "Release|x64", "Debug|x64")
BY_CONFIGURATION = (
    "<PreprocessorDefinitions>IN_$(Configuration)_$(Platform)</PreprocessorDefinitions>"
)
WHICH = probe(**{n.replace("|", "_"): f"defined IN_{n.replace('|', '_')}" for n in ALL})


def defines(macros: str) -> str:
    return f"<PreprocessorDefinitions>{macros};%(PreprocessorDefinitions)</PreprocessorDefinitions>"


def includes(folders: str) -> str:
    return f"<AdditionalIncludeDirectories>{folders}</AdditionalIncludeDirectories>"


def solution(projects: dict[str, dict[str, str]], configurations: list[str]) -> str:
    """A project's configurations go by the solution's; one with a '!' is not built."""
    lines = ["", "Microsoft Visual Studio Solution File, Format Version 12.00"]
    mappings = []
    for number, (path, own) in enumerate(projects.items()):
        lines += [f'Project("{{T}}") = "P", "{path}", "{{A{number}}}"', "EndProject"]
        for outer, inner in own.items():
            mappings.append(f"{{a{number}}}.{outer}.ActiveCfg = {inner.lstrip('!')}")
            if not inner.startswith("!"):
                mappings.append(f"{{a{number}}}.{outer}.Build.0 = {inner}")
    lines += ["Global", "GlobalSection(SolutionConfigurationPlatforms) = preSolution"]
    lines += [f"\t{name} = {name}" for name in configurations]
    lines += ["EndGlobalSection", "GlobalSection(ProjectConfigurationPlatforms) = postSolution"]
    return "\r\n".join([*lines, *mappings, "EndGlobalSection", "EndGlobal", ""])


class ConfigurationTest(StudioTest):
    def add(self, name: str, configurations: tuple[str, ...] = ALL, body: str = "") -> None:
        body += compiles(f"{name}.cpp", BY_CONFIGURATION)
        self.write(f"{name}/{name}.vcxproj", project(body, "", configurations))
        self.write(f"{name}/{name}.cpp", WHICH)

    def chosen(self, path: str, *arguments: str) -> dict[str, str]:
        found = self.leaks(self.open(path, *arguments))
        return {file[0]: " ".join(names - {"read"}) for file, names in found.items()}

    def test_default_is_a_64_bit_debug_one(self) -> None:
        for count, expected in {5: "Debug_x64", 3: "Debug_ARM64", 2: "Debug_Win32"}.items():
            self.add("A", ALL[:count])
            self.assertEqual(self.chosen("A/A.vcxproj"), {"A": expected})

    def test_named(self) -> None:
        self.add("A")
        for name, expected in {"release": "Release_x64", "Release|x86": "Release_Win32"}.items():
            self.assertEqual(self.chosen("A/A.vcxproj", "--configuration", name), {"A": expected})

    def test_unknown_lists_the_choices(self) -> None:
        self.add("A", ALL[-2:])
        self.assertIn(
            "no configuration 'Ship'; the choices are 'Release|x64', 'Debug|x64'",
            self.open("A/A.vcxproj", "--configuration=Ship", status=2).stderr,
        )

    def test_solution_maps_and_leaves_out(self) -> None:
        for name in "ABC":
            self.add(name)
        projects = {
            r"a\A.vcxproj": {"Debug|ARM64": "Debug|ARM64", "Debug|PC": "Debug|x64"},
            r"B\B.vcxproj": {"Debug|PC": "Release|x64"},
            r"C\C.vcxproj": {"Debug|PC": "!Debug|x64"},
            "Tool.csproj": {},
            "Gone.vcxproj": {"Debug|PC": "Debug|x64"},
        }
        self.write("Game.sln", solution(projects, ["Debug|ARM64", "Debug|PC"]))
        self.assertEqual(self.chosen("Game.sln"), {"A": "Debug_x64", "B": "Release_x64"})
        notes = self.open("Game.sln").stderr
        self.assertIn("'C.vcxproj', which is not built in 'Debug|PC'", notes)
        self.assertIn("'Tool.csproj', which is not a C++ project", notes)
        self.assertIn("Gone.vcxproj' does not exist", notes)

    def test_slnx_folders_and_rules(self) -> None:
        for name in "ABC":
            self.add(name)
        self.write(
            "Game.slnx",
            """<Solution>
              <Configurations><Platform Name="x86"/><Platform Name="x64"/></Configurations>
              <Folder Name="/Engine/"><Project Path="A/A.vcxproj"/></Folder>
              <Project Path="B/B.vcxproj">
                <BuildType Solution="Debug|*" Project="Release"/>
              </Project>
              <Project Path="C/C.vcxproj"><Build Solution="*|x64" Project="false"/></Project>
            </Solution>""",
        )
        self.assertEqual(self.chosen("Game.slnx"), {"A": "Debug_x64", "B": "Release_x64"})
        self.assertEqual(
            self.chosen("Game.slnx", "--configuration=Debug|x86"),
            {"A": "Debug_Win32", "B": "Release_Win32", "C": "Debug_Win32"},
        )

    def test_references_of_a_lone_project(self) -> None:
        reference = r'<ItemGroup><ProjectReference Include="..\{0}\{0}.vcxproj"/></ItemGroup>'
        self.add("A", body=reference.format("B"))
        self.add("B", ("Release|Win32", "Release|x64"), reference.format("A"))
        self.assertEqual(self.chosen("A/A.vcxproj"), {"A": "Debug_x64", "B": "Release_x64"})


class CommandTest(StudioTest):
    def holding(self, body: str, settings: str = "", **conditions: str) -> set[str]:
        """Those of the conditions that hold in Main.cpp."""
        self.write("Main.cpp", probe(**conditions))
        self.write("App.vcxproj", project(body, settings))
        self.last = self.open("App.vcxproj")
        return self.leaks(self.last)["Main.cpp"] - {"read"}

    def test_toolset_settings(self) -> None:
        conditions = {
            "wide": "defined UNICODE && defined _UNICODE",
            "narrow": "defined _MBCS",
            "debug": "defined _DEBUG",
            "library": "defined _WINDLL",
            "old": "__cplusplus == 201402",
        }
        settings = "<CharacterSet>MultiByte</CharacterSet>"
        found = self.holding(compiles("Main.cpp"), settings, **conditions)
        self.assertEqual(found, {"narrow", "old"})
        settings = """<CharacterSet>Unicode</CharacterSet>
            <UseDebugLibraries>true</UseDebugLibraries>
            <ConfigurationType>DynamicLibrary</ConfigurationType>"""
        source = compiles("Main.cpp", "<LanguageStandard>stdcpp20</LanguageStandard>")
        self.assertEqual(self.holding(source, settings, **conditions), {"wide", "debug", "library"})

    def test_include_folders_and_options(self) -> None:
        for name in ("item", "path", "external", "an option", "x64/Debug"):
            self.write(f"{name}/In{name[:2]}.h", "")
        self.write("item/Forced.h", "#define FORCED 1\n")
        settings = """<IncludePath>PATH;$(VC_IncludePath);$(IncludePath)</IncludePath>
            <ExternalIncludePath>$(SolutionDir)external</ExternalIncludePath>"""
        metadata = (
            includes(r".\Item\;$(IntDir)")
            + defines("GONE")
            + """<UndefinePreprocessorDefinitions>GONE</UndefinePreprocessorDefinitions>
            <ForcedIncludeFiles>forced.h</ForcedIncludeFiles>
            <AdditionalOptions>/I "an option" -DOPTION=2 /std:c++17 /W4</AdditionalOptions>"""
        )
        conditions = {
            f"has_{n}": f"__has_include(<In{n}.h>)" for n in ("it", "pa", "ex", "an", "x6")
        }
        conditions["rest"] = "FORCED && OPTION == 2 && __cplusplus == 201703 && !defined GONE"
        found = self.holding(compiles("main.cpp", metadata), settings, **conditions)
        self.assertEqual(found, set(conditions))

    def test_strings_in_definitions(self) -> None:
        macros = defines(r'BARE="a\\";ESCAPED=\"ab\";LIST="a%3Bb"')
        self.write("App.vcxproj", project(compiles("Main.cpp", macros)))
        sizes = {"bare": "BARE == 3", "escaped": "ESCAPED == 3", "list": "LIST == 4"}
        self.write("Main.cpp", PRELUDE + "".join(leak(n, f"sizeof {s}") for n, s in sizes.items()))
        self.assertEqual(self.leaks(self.open("App.vcxproj")), {"Main.cpp": set(sizes)})

    def test_makefile_project(self) -> None:
        settings = """<ConfigurationType>Makefile</ConfigurationType>
            <NMakePreprocessorDefinitions>MADE</NMakePreprocessorDefinitions>"""
        self.assertEqual(self.holding(compiles("Main.cpp"), settings, made="MADE"), {"made"})

    def test_compile_as_and_excluded(self) -> None:
        self.write("Really.c", probe())
        self.write("Old.cpp", probe())
        body = compiles("Really.c", "<CompileAs>CompileAsCpp</CompileAs>")
        body += compiles("Old.cpp", "<ExcludedFromBuild>\n True </ExcludedFromBuild>")
        self.write("App.vcxproj", project(body))
        self.assertEqual(self.leaks(self.open("App.vcxproj")), {"Really.c": {"read"}})

    def test_precompiled_header_goes_by_name(self) -> None:
        header = "#define OWN 1\n#include <stddef.h>\n" + PRELUDE + "inline " + leak("in_header")
        self.write("base/pch.h", header)
        self.write("base/pch.cpp", '#include "pch.h"\n')
        self.write("base/stddef.h", "#error a neighbour hides the real header\n")
        self.write("other/pch.h", "#error another project's\n")
        self.write("src/Main.cpp", '#include "pch.h"\n' + leak("own", "OWN"))
        body = f"""<ItemDefinitionGroup><ClCompile><PrecompiledHeader>Use</PrecompiledHeader>
            <PrecompiledHeaderFile>pch.h</PrecompiledHeaderFile>{includes("other")}
            </ClCompile></ItemDefinitionGroup>"""
        body += compiles("base/pch.cpp", "<PrecompiledHeader>Create</PrecompiledHeader>")
        self.write("App.vcxproj", project(body + compiles("src/Main.cpp")))
        found = self.leaks(self.open("App.vcxproj"))
        self.assertEqual(found, {"Main.cpp": {"own"}, "pch.h": {"in_header"}})

    def test_shader_headers(self) -> None:
        self.write("x64/Debug/Built.h", "#define FROM_DISK\n")
        body = """<ItemDefinitionGroup><FxCompile>
              <HeaderFileOutput>$(IntDir)%(Filename).h</HeaderFileOutput>
            </FxCompile></ItemDefinitionGroup><ItemGroup>
              <FxCompile Include="Sky.hlsl;Built.hlsl" VariableName="k%(Filename)"/>
              <FxCompile Include="Plain.hlsl"/>
              <CustomBuild Include="Blur.hlsl">
                <Command>dxc.exe -T cs_6_0 /Vn"g_blur" -Fh "$(IntDir)Blur.h" %(Identity)</Command>
              </CustomBuild></ItemGroup>"""
        self.write("App.vcxproj", project(body + compiles("Main.cpp", includes("$(IntDir)"))))
        text = "".join(f'#include "{name}.h"\n' for name in ("Sky", "Built", "Plain", "Blur"))
        text += probe(built="defined FROM_DISK")
        self.write("Main.cpp", text + leak("all", "sizeof kSky && sizeof g_main && sizeof g_blur"))
        before = self.contents()
        self.assertEqual(self.leaks(self.open("App.vcxproj"))["Main.cpp"], {"read", "built", "all"})
        self.assertEqual(self.contents(), before)

    def test_lone_project_finds_its_solution_and_public_folders(self) -> None:
        self.write("Game.sln", solution({r"app\App.vcxproj": {}}, ["Debug|x64"]))
        self.write("app/Other.sln", "not a solution")
        self.write("include/Top.h", "")
        self.write("lib/api/Public.h", "")
        public = "<PublicIncludeDirectories>api</PublicIncludeDirectories>"
        self.write("lib/Lib.vcxproj", project("", public))
        body = '<ItemGroup><ProjectReference Include="../lib/Lib.vcxproj"/></ItemGroup>'
        body += compiles("Main.cpp", includes("$(SolutionDir)include"))
        self.write("app/App.vcxproj", project(body))
        self.write(
            "app/Main.cpp", probe(both="__has_include(<Top.h>) && __has_include(<Public.h>)")
        )
        self.assertEqual(self.leaks(self.open("app/App.vcxproj")), {"Main.cpp": {"read", "both"}})

    def test_only_folders_come_from_the_environment(self) -> None:
        self.write("sdk/include/Sdk.h", "")
        self.write("sdk/shell/Shell.h", "")
        folders = includes(r"$(SOME_SDK)\include;%SOME_SDK%\shell;$(NO_SDK)\usr")
        variables = {"SOME_SDK": str(self.root / "sdk"), "Flavour": "X", "Platform": "X"}
        with mock.patch.dict(os.environ, variables):
            found = self.holding(
                compiles("Main.cpp", folders + defines("IS_$(Flavour)_$(Platform)")),
                sdk="__has_include(<Sdk.h>) && __has_include(<Shell.h>)",
                clean="defined IS__x64",
                host="__has_include(<include/stdio.h>)",
            )
        self.assertEqual(found, {"sdk", "clean"})
        self.assertRegex(self.last.stderr, "'SOME_SDK' is .*, from the environment")
        self.assertIn("'$(NO_SDK)', which is not set", self.last.stderr)

    def test_what_is_skipped_is_named_once_and_not_run(self) -> None:
        package = r"packages\Pix.1.0\build\Pix.targets"
        body = f"""<Import Project="{package}" Condition="Exists('{package}')"/>
            <Import Project="Absent.props"/>
            <PropertyGroup><A>$([System.Guid]::NewGuid())</A><B>$([System.Guid]::NewGuid())</B>
              <C Condition="$(Unset) &gt; 3">x</C></PropertyGroup>
            <ItemGroup><None Include="$(Unset)/**"/></ItemGroup>
            <ItemDefinitionGroup><PreBuildEvent><Command>touch ran</Command></PreBuildEvent>
            </ItemDefinitionGroup>
            <Target Name="Bake" BeforeTargets="ClCompile"><Exec Command="touch ran"/></Target>"""
        self.holding(body + compiles("Main.cpp"))
        for named in (
            "Pix.1.0",
            "Absent.props",
            "NewGuid",
            "$(Unset) > 3",
            "PreBuildEvent",
            "Bake",
        ):
            lines = [line for line in self.last.stderr.splitlines() if named in line]
            self.assertEqual(len(lines), 1, named)
            self.assertIn("App.vcxproj", lines[0])
        self.assertFalse((self.root / "ran").exists())

    def test_encodings_and_odd_folder_names(self) -> None:
        folder = "50%41 (x86); it's $(odd)"
        self.write(f"{folder}/Größe.cpp", PRELUDE + leak("read"))
        texts = {
            "App.vcxproj": project(compiles("$(ProjectDir)Größe.cpp")).replace("\n", "\r\n"),
            "App.sln": solution({"App.vcxproj": {"Debug|x64": "Debug|x64"}}, ["Debug|x64"]),
        }
        for encoding in ("utf-8", "utf-8-sig", "utf-16"):
            for name, text in texts.items():
                self.write(f"{folder}/{name}", text.encode(encoding))
            self.assertEqual(self.leaks(self.open(f"{folder}/App.sln")), {"Größe.cpp": {"read"}})

    def test_wildcards_survive_a_circle_of_links(self) -> None:
        self.write("src/deep/Main.cpp", probe())
        (self.root / "src/deep/up").symlink_to("..")
        self.write("App.vcxproj", project(compiles(r"SRC\**\*.CPP")))
        self.assertEqual(self.leaks(self.open("App.vcxproj")), {"Main.cpp": {"read"}})


class BadInputTest(StudioTest):
    def assert_refused(self, path: str, message: str) -> None:
        start = time.monotonic()
        self.assertRegex(self.open(path, status=2).stderr, message)
        self.assertLess(time.monotonic() - start, 20)

    def test_projects(self) -> None:
        def properties(text: str) -> str:
            return project(f"<PropertyGroup>{text}</PropertyGroup>")

        def condition(text: str) -> str:
            return properties(f'<A Condition="{text}"/>')

        deep = 20000
        large = "<A>12345678</A>" + "<A>$(A)$(A)</A>" * 16
        doubling = '<ClCompile Include="a"/>' + '<ClCompile Include="@(ClCompile)"/>' * 40
        nested = '<Choose><When Condition="true">' * deep + "</When></Choose>" * deep
        cases = [
            ("", ":1: not XML"),
            (project("<ItemGroup>"), r":\d+: not XML"),
            ("<Solution/>", "not 'Project'"),
            (project("<ItemGroup><ClCompile/></ItemGroup>"), ":7: 'ClCompile' has no 'Include'"),
            (condition("'a' = 'b'"), ":7: the condition .* is malformed"),
            (condition("'a' == 'b"), "is malformed"),
            (condition("Missing('a')"), "unknown function 'Missing'"),
            (condition("(" * deep), "limit of 100"),
            (condition("!" * deep), "limit of 100"),
            (properties(f"<A>{'$(A.Trim(' * 500}{'))' * 500}</A>"), "limit of 100"),
            (project(nested), "limit of 100"),
            (properties(large + "<A>$(A)$(A)</A>" * 50), "limit of 1 MB"),
            (properties(large + "<A>$(A.Replace('1', $(A)))</A>"), "limit of 1 MB"),
            (properties(large + "<B>$(A)</B>" * 2000), "limit of 512 MB"),
            (project(f"<ItemGroup>{doubling}</ItemGroup>"), "limit of 200000"),
            (project(compiles(r"$(Unset)\**\*.cpp")), "covers the whole disk"),
            (project(" " * 2**25), "limit of 32 MB"),
        ]
        for text, message in cases:
            with self.subTest(message):
                self.write("App.vcxproj", text)
                self.assert_refused("App.vcxproj", f"App.vcxproj.*{message}")

    def test_import_cycle_names_the_project(self) -> None:
        self.write("a.props", '<Project><Import Project="B.props"/></Project>')
        self.write("b.props", '<Project><Import Project="./a.props"/></Project>')
        self.write("Good.vcxproj", project(""))
        self.write("Bad.vcxproj", project('<Import Project="a.props"/>'))
        self.write("Game.sln", solution({"Good.vcxproj": {}, "Bad.vcxproj": {}}, ["Debug|x64"]))
        self.assert_refused("Game.sln", "cycle: 'a.props' -> 'b.props' -> 'a.props'.*Bad.vcxproj")

    def test_solutions(self) -> None:
        good = solution({"App.vcxproj": {}}, ["Debug|x64"])
        cases = [
            ("Game.sln", "hello", "not a Visual Studio solution"),
            ("Game.sln", good[: good.index("EndGlobalSection")], "ends before 'EndGlobal'"),
            ("Game.sln", good.replace(', "{A0}"', ""), ":3: malformed project entry"),
            ("Game.sln", good.replace("Global", "<<<<<<< HEAD", 1), ":5: unresolved merge"),
            ("Game.slnx", "<Solution><Project/></Solution>", "has no 'Path'"),
            ("Game.slnx", f"<Solution>{'<Folder>' * 999}{'</Folder>' * 999}</Solution>", "of 100"),
        ]
        for name, text, message in cases:
            with self.subTest(message):
                self.write(name, text)
                self.assert_refused(name, f"{name}.*{message}")
