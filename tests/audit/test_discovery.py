"""With no argument, the audit finds out how a repository is built."""

import json

from project import EARLY_RETURN, FAULTS_ONLY, ProjectTest
from studio import compiles, project
from test_windows_headers import LEAK

SOURCE = "#include <d3d12.h>\n" + LEAK


class DiscoveryTest(ProjectTest):
    def leaks_in(self, name, *arguments):
        run = self.audit(*arguments, status=1)
        self.assertEqual(run.warnings(EARLY_RETURN), [(name, "fence")])
        return run.stderr

    def write_commands(self, command, file="src/a.cpp", directory=None, at="."):
        entry = {"directory": directory or str(self.root), "file": file, "command": command}
        self.write(f"{at}/compile_commands.json", json.dumps([entry]))


class Obstacles(DiscoveryTest):
    def test_a_field_that_cuda_names_gets_no_fix(self):
        self.write(
            "a.h",
            """#include <d3d12.h>
struct Pass {
  ~Pass() { if (fence) fence->Release(); }
  void Init(ID3D12Device *device);
  ID3D12Fence *fence = nullptr;
};
""",
        )
        self.write(
            "a.cpp",
            """#include "a.h"
void Pass::Init(ID3D12Device *d) { d->CreateFence(0, {}, IID_PPV_ARGS(&fence)); }
""",
        )
        self.assertIn("+++ b/a.h", self.audit("--diff", status=1).text)
        self.write("k.cu", '#include "a.h"\nID3D12Fence *Of(Pass &p) { return p.fence; }\n')
        entries = [
            {"directory": str(self.root), "file": name, "command": f"cl.exe /c {name}"}
            for name in ("a.cpp", "k.cu")
        ]
        for _ in ("sources", "database"):
            run = self.audit("--diff", status=1)
            self.assertIn("1 file in CUDA", run.stderr)
            self.assertNotIn("+++ b/a.h", run.text)
            self.write("compile_commands.json", json.dumps(entries))

    def test_the_sdk_comes_by_way_of_a_missing_header(self):
        self.write("a.cpp", '#include "Absent/Graphics.h"\n' + LEAK)
        run = self.audit("--allow-incomplete", status=1)
        self.assertEqual(run.warnings(EARLY_RETURN), [("a.cpp", "fence")])

    def test_a_fix_does_not_count_on_a_guessed_prefix_header(self):
        self.write("pch.h", "#include <wrl.h>\nusing Microsoft::WRL::ComPtr;\n")
        self.write("a.cpp", SOURCE)
        self.write("b.cpp", '#include "pch.h"\n#include <d3d12.h>\nnamespace b {\n' + LEAK + "}\n")
        self.audit("--fix", status=1)
        self.assertRegex(self.read("a.cpp"), r"(?s)<wrl/client.h>.* Microsoft::WRL::ComPtr<")
        self.assertIn(" ComPtr<", self.read("b.cpp"))
        self.assertNotIn("wrl", self.read("b.cpp"))

    def test_a_broken_header_filter_in_the_configuration(self):
        self.write("a.cpp", SOURCE)
        self.write(".clang-tidy", "HeaderFilterRegex: '*.h'\n")
        self.assertIn("ignoring the header filter '*.h'", self.leaks_in("a.cpp"))

    def test_a_member_of_unknown_type_costs_no_other(self):
        classes = (
            "struct Base { IUnknown *held; };\n"
            "struct Pass : Base { Unknown member; };\n"
            "void End(Pass *pass) { Base *base = pass; base->held->Release(); }\n"
        )
        self.write("a.cpp", SOURCE + classes)
        self.assertIn("2 of 2 functions", self.audit("--allow-incomplete", status=1).text)

    def test_a_member_of_unknown_type_may_have_an_initializer(self):
        classes = (
            "struct Desc { lib::List<int> parts = {}; int size = 0; };\n"
            "void Use(const Desc &, IUnknown *);\n"
            "void End(IUnknown *held) { Use(Desc(), held); }\n"
        )
        self.write("a.cpp", "#include <lib.h>\n" + SOURCE + classes)
        self.assertIn("2 of 2 functions", self.audit("--allow-incomplete", status=1).text)

    def test_a_field_is_given_to_the_constructor_of_an_unknown_class(self):
        classes = (
            "struct Pass { ID3D12Device *device; void Load(); };\n"
            "void Pass::Load() { auto own = device; lib::Batch<int> batch(own); Batch b(own); }\n"
        )
        self.write("a.cpp", "#include <lib.h>\n" + SOURCE + classes)
        self.leaks_in("a.cpp", "--allow-incomplete")

    def test_a_namesake_of_an_sdk_header_is_not_taken_for_it(self):
        self.write("exports/d3d12.h", "// What the proxy exports.\n" * 100)
        self.write("src/a.cpp", '#include "d3d12.h"\n' + LEAK)
        self.leaks_in("a.cpp")

    def test_copies_of_a_header_are_no_rivals(self):
        for triplet in ("x64-windows", "x86-windows"):
            self.write(f"vcpkg_installed/{triplet}/include/lib/Api.h", "#include <d3d12.h>\n")
        self.write("a.cpp", "#include <lib/Api.h>\n" + LEAK)
        self.write("Game.vcxproj", project(compiles("a.cpp")))
        self.leaks_in("a.cpp")

    def test_a_nuget_package_is_not_the_projects_own(self):
        self.write("packages/Gfx.1.2/build/native/Gfx.h", f"namespace gfx {{ inline {LEAK} }}")
        self.write("packages/game/a.cpp", "#include <d3d12.h>\n#include <Gfx.h>\n" + LEAK)
        self.leaks_in("a.cpp")

    def test_a_header_that_a_project_compiles(self):
        self.write("Load.h", SOURCE)
        self.write("Game.vcxproj", project(compiles("Load.h")))
        self.leaks_in("Load.h")

    def test_a_static_method_that_hides_a_virtual_one(self):
        classes = (
            "struct Base { virtual void Stop(); };\n"
            "struct Pass : Base { static void Stop(); };\n"
            "void End(ID3D12Device *) { Pass::Stop(); }\n"
        )
        self.write("a.cpp", SOURCE + classes)
        self.leaks_in("a.cpp", "--allow-incomplete")


class Choice(DiscoveryTest):
    def test_a_database_before_a_project_before_the_sources(self):
        self.write("src/a.cpp", SOURCE)
        self.assertIn("from the sources alone", self.leaks_in("a.cpp"))
        self.write("Game.vcxproj", project(compiles(r"src\a.cpp")))
        self.assertIn("using 'Game.vcxproj' (Debug|x64)", self.leaks_in("a.cpp"))
        self.write_commands("g++ -c src/a.cpp", at="out/debug")
        self.assertIn("using 'out/debug/compile_commands.json'", self.leaks_in("a.cpp"))

    def test_a_database_for_another_platform_is_passed_over(self):
        self.write("src/a.cpp", SOURCE)
        self.write("Vulkan.cpp", "int frames;\n")
        self.write_commands("g++ -c Vulkan.cpp", "Vulkan.cpp")
        self.assertIn("lists none of the Direct3D sources", self.leaks_in("a.cpp"))
        self.audit("-p", ".", status=0)

    def test_a_database_whose_direct3d_code_is_in_headers_is_kept(self):
        self.write("Load.h", SOURCE)
        self.write("Unlisted.cpp", SOURCE)
        self.write("src/a.cpp", "#include <Load.h>\n")
        self.write_commands("cl.exe /I. /c src/a.cpp")
        self.leaks_in("Load.h")

    def test_a_folder_with_flags(self):
        self.write("src/deep/a.cc", f"#if FLAG\n{SOURCE}#endif\n")
        self.leaks_in("a.cc", "src", "--", "-DFLAG")


class BareSources(DiscoveryTest):
    def test_include_folders_and_a_library_of_headers(self):
        self.write("public/gfx/Api.h", "#include <d3d12.h>\n")
        self.write("extra/Load.hpp", f"#include <gfx/Api.h>\ninline {LEAK}")
        self.leaks_in("Load.hpp")

    def test_a_switch_that_hides_the_code_is_turned_on(self):
        for definition in ("", "#define GFX_WITH_D3D12 0\n"):
            self.write("Config.h", definition)
            self.write("a.cpp", f'#include "Config.h"\n#if GFX_WITH_D3D12\n{SOURCE}#endif\n')
            self.assertIn("defining GFX_WITH_D3D12", self.leaks_in("a.cpp"))

    def test_one_platform_at_a_time(self):
        self.write("CMakeLists.txt", "add_definitions(-DPLATFORM_WIN32 -DPLATFORM_WEB)\n")
        self.write(
            "a.cpp",
            "#if !PLATFORM_WIN32 || PLATFORM_WEB\n#error\n#endif\n"
            "#if !PLATFORM_WEB\n#include <absent.h>\n#endif\n" + SOURCE,
        )
        self.assertIn("defining PLATFORM_WIN32,", self.leaks_in("a.cpp", "--allow-incomplete"))

    def test_no_missing_header_decides_an_option_of_the_build(self):
        optional = "#if WITH_PROFILER\n  Track(fence);\n#endif\n  if (stop)"
        self.write("a.cpp", "#include <absent.h>\n" + SOURCE.replace("  if (stop)", optional))
        self.assertIn("0 of 1 function", self.audit(status=2).text)
        for command in ("option", "OPTION "):
            self.write("CMakeLists.txt", f'{command}(WITH_PROFILER "Track objects" OFF)\n')
            self.leaks_in("a.cpp", "--allow-incomplete")

    def test_an_option_of_the_build_is_off_until_it_is_asked_for(self):
        self.write("CMakeLists.txt", 'option(EARLY "Stop early" ON)\n')
        early = "  if (stop)\n    return false;\n"
        self.write("a.cpp", SOURCE.replace(early, f"#if EARLY\n{early}#endif\n"))
        self.audit(FAULTS_ONLY, status=0)
        self.leaks_in("a.cpp", "--extra-arg=-DEARLY=1")

    def test_the_prefix_header_that_a_script_names(self):
        self.write("src/Core/Base.h", "#include <d3d12.h>\n#include <vector>\n")
        self.write("src/a.cpp", "std::vector<int> sizes;\n" + LEAK)
        for name, text in (
            ("CMakeLists.txt", "target_precompile_headers(Game PRIVATE src/Core/Base.h <map>)"),
            ("premake5.lua", '-- forceincludes "Old.h"\nforceincludes { "Core/Base.h" }'),
            ("xmake.lua", 'set_pcxxheader("src/Core/Base.h")'),
        ):
            script = self.write(name, text)
            self.leaks_in("a.cpp")
            script.unlink()

    def test_the_constants_that_a_script_defines(self):
        uses = 'static_assert(FRAMES == 3);\nauto path = ASSETS "/a";\nAPI int ACTION;\n'
        self.write("a.cpp", SOURCE + uses)
        for name, text in (
            (
                "CMakeLists.txt",
                'target_compile_definitions(Game PRIVATE FRAMES=3 ASSETS="${DIR}" API=)\n'
                "execute_process(COMMAND cmake -DACTION=1)",
            ),
            (
                "premake5.lua",
                """defines { "FRAMES=3", 'ASSETS="a"', "API=__declspec(dllexport)" }""",
            ),
            ("build.bat", r"cl /DFRAMES=3 /DASSETS=\"a\" /DAPI= a.cpp"),
        ):
            script = self.write(name, text)
            self.assertIn('defining API=, ASSETS="", FRAMES=3,', self.leaks_in("a.cpp"))
            script.unlink()

    def test_a_copy_of_wil_wins_over_the_stand_in(self):
        self.write("external/wil/include/wil/com.h", "#define OWN_WIL\n" + "// Its text.\n" * 999)
        self.write("a.cpp", "#include <wil/com.h>\nOWN_WIL\n" + SOURCE)
        self.leaks_in("a.cpp")

    def test_a_submodule_is_parsed_only_for_direct3d(self):
        self.write("a.cpp", SOURCE)
        self.write("libs/io/File.cpp", "void End(void *file) { CloseHandle(file); }\n")
        self.write(".gitmodules", '[submodule "io"]\n\tpath = libs/io\n')
        self.assertIn("left out 1 source", self.leaks_in("a.cpp"))


class Databases(DiscoveryTest):
    def test_made_on_windows_and_moved(self):
        self.write("inc/Api.h", "#include <d3d12.h>\n")
        self.write("src/a.cpp", "#include <Api.h>\n" + LEAK)
        self.write_commands(
            r"sccache cl.exe /IC:\game\inc /c C:\game\src\a.cpp", r"C:\game\src\a.cpp", r"C:\game\b"
        )
        self.assertIn("made in 'C:/game'", self.leaks_in("a.cpp"))

    def test_another_copy_further_off_is_not_taken_for_the_moved_project(self):
        self.write("../game/src/a.cpp", "")
        self.write("src/a.cpp", SOURCE)
        self.write_commands(r"cl.exe /c src\a.cpp", r"C:\game\src\a.cpp", r"C:\game")
        self.leaks_in("a.cpp")

    def test_the_precompiled_header_is_beside_the_project(self):
        self.write("pch.h", "#include <d3d12.h>\n")
        self.write("src/a.cpp", '#include "pch.h"\n' + LEAK)
        self.write_commands('cl.exe /Yu"pch.h" /c src/a.cpp')
        self.leaks_in("a.cpp")

    def test_flags_that_only_gcc_has(self):
        self.write("src/a.cpp", SOURCE)
        self.write_commands("x86_64-w64-mingw32-g++ -fno-keep-inline-dllexport -fipa-pta src/a.cpp")
        self.assertRegex(self.leaks_in("a.cpp"), "Clang rejects: .*-fipa-pta")

    def test_mingw_lacks_a_header_of_the_sdk(self):
        self.write("src/a.cpp", "#include <windows.h>\n#include <dxcapi.h>\n" + SOURCE)
        self.write_commands("x86_64-w64-mingw32-g++ -c src/a.cpp")
        self.leaks_in("a.cpp")

    def test_code_for_a_port_of_com_is_not_taken_for_windows_code(self):
        self.write("port/rpc.h", "")
        self.write("src/a.cpp", "#include <rpc.h>\n#include <dxcapi.h>\n")
        self.write_commands("g++ -Iport -c src/a.cpp")
        self.assertIn("dxcapi.h, included by src/a.cpp:2", self.audit(status=2).text)

    def test_every_extension(self):
        for name in ("a.CPP", "a.cxx", "a.c++", "a.ixx", "a.cppm"):
            self.write(name, SOURCE)
            self.write_commands(f"cl.exe /std:c++20 /c {name}", name)
            self.leaks_in(name)


class MicrosoftSdk(DiscoveryTest):
    def test_the_newest_of_its_folders_are_used(self):
        self.write("src/a.cpp", "#include <Windows.h>\nstatic_assert(KIT == 10 && _MSC_VER);\n")
        self.write_commands("cl.exe /std:c++17 /c src/a.cpp")
        self.write("../sdk/VC/include/vcruntime.h", "")
        self.assertIn("no 'corecrt.h' below", self.audit("--windows-sdk=../sdk", status=2).stderr)
        for kit in (9, 10):
            for name in ("ucrt/corecrt.h", "shared/winerror.h"):
                self.write(f"../sdk/Kits/10.0.{kit}/{name}", "")
            self.write(
                f"../sdk/Kits/10.0.{kit}/um/windows.h",
                f"#include <vcruntime.h>\n#include <WinError.h>\n#define KIT {kit}\n",
            )
        self.assertIn("1 file analysed", self.audit("--windows-sdk=../sdk", status=0).text)
