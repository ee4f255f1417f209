"""The download for Linux."""

import os
import re
import shutil
import tarfile
import tempfile
from pathlib import Path

from consumer import ConsumerTest
from workspace import BIN, BUILD, LEAK, LEAKY, ROOT, WINDOWS, documented

SOLUTION = ROOT / "tests/audit/Inputs/cases/projects/two-projects-with-pch.bad"
# Its '\x95\x5c' is one character, and only the system's converters know that it is no backslash.
SHIFT_JIS = "// 表\n".encode("cp932") + LEAKY.encode()
# All that the programs may take from the machine, other than the user's own files.
OF_THE_MACHINE = re.compile(
    r"/(proc|sys|dev)/.*|/etc/(ld\.so\.cache|\w+-release|debian_version)|.*/(libc|libm)\.so\.6"
    r"|.*/gconv/.*|/usr/lib/os-release"
)


class ArchiveTest(ConsumerTest):
    @classmethod
    def setUpClass(cls) -> None:
        (archive,) = BUILD.glob("d3d12-tidy-*-linux-x86_64.tar.gz")
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory(" unpacked"))).resolve()
        with tarfile.open(archive) as files:
            assert all(each.isfile() or each.isdir() for each in files)
            files.extractall(folder)
        (cls.home,) = folder.iterdir()
        assert f"{cls.home.name}.tar.gz" == archive.name
        cls.audit = cls.home / "bin/d3d12-audit"

    def setUp(self) -> None:
        super().setUp()
        shutil.copytree(SOLUTION, self.project, dirs_exist_ok=True)

    def link_into(self, folder: Path) -> Path:
        return Path(shutil.copytree(self.home, folder / self.home.name, copy_function=os.link))

    def opened_by(self, *command: str | Path, status: int) -> set[str]:
        """The files that a command opens, other than the project's, the archive's and its own."""
        trace = ("strace", "-ff", "--successful-only", "-e", "trace=open,openat", "-o")
        traces = Path(tempfile.mkdtemp(dir=self.scratch))
        env = {"TMPDIR": str(self.scratch)}
        self.execute(*trace, traces / "of", *command, status=status, env=env)
        lines = [line for each in traces.iterdir() for line in each.read_text().splitlines()]
        paths = {self.project / line.split('"')[1] for line in lines if '"' in line}
        return {
            str(path)
            for path in paths
            if path.is_file()
            and not OF_THE_MACHINE.fullmatch(str(path))
            and not any(path.is_relative_to(own) for own in (self.home, self.scratch))
        }

    def test_opens_none_of_the_machines_headers_or_libraries(self) -> None:
        # The same watch sees the ordinary build open them.
        ordinary = " ".join(self.opened_by(BIN / "d3d12-audit", "Game.sln", status=1))
        for name in "windows.h", "d3d12.h", "stddef.h", "libLLVM":
            self.assertIn(name, ordinary)
        self.assertEqual(self.opened_by(self.audit, "--fix", "Game.sln", status=1), set())

        source = self.write("leaky.cpp", f"#include <vector>\n{LEAKY}")
        sysroot = f"--sysroot={self.home}/share/d3d12-tidy/mingw"
        tidy = (self.home / "bin/d3d12-tidy", "--fix", source, "--", *WINDOWS, sysroot)
        self.assertEqual(self.opened_by(*tidy, status=0), set())
        self.assertIn("ComPtr<ID3D12Fence> fence", source.read_text())

    def test_reports_what_the_ordinary_build_does_even_from_within_the_project(self) -> None:
        self.write("Game/Extra.cpp", f"#include <generated.h>\n{LEAKY}")
        for project in ("Game.sln",), ():
            with self.subTest(project):
                if not project:
                    for path in *self.project.glob("*.sln"), *self.project.glob("*/*.vcxproj"):
                        path.unlink()
                flags = ("--allow-incomplete", "--verbose", *project)
                expected = self.execute(BIN / "d3d12-audit", *flags, status=1)
                inside = self.link_into(self.project)
                found = self.execute(inside / "bin/d3d12-audit", *flags, status=1)
                shutil.rmtree(inside)
                self.assertEqual(found, expected)

    def test_audits_and_fixes_a_solution_with_only_the_c_library_of_debian_13(self) -> None:
        library = BUILD.resolve() / "debian-13-libc"
        if not library.exists():
            script = (
                'source "$1/common.sh"; source "$1/unpack.sh"; unpack_packages trixie "$2" libc6'
            )
            self.execute("bash", "-ec", script, "bash", ROOT / "scripts/lib", f"{library}.part")
            Path(f"{library}.part").rename(library)
        root = self.scratch
        shutil.copytree(library, root, symlinks=True, dirs_exist_ok=True)
        for name in "lib", "lib64":
            (root / name).symlink_to(f"usr/{name}")
        (root / "tmp").mkdir()
        program = f"/{self.link_into(root).name}/bin/d3d12-audit"
        # All that is read of /proc, which only a privileged test could mount.
        (root / "proc/self").mkdir(parents=True)
        (root / "proc/self/exe").symlink_to(program)
        as_root = ("unshare", "--map-root-user") if os.geteuid() else ()
        audit = (*as_root, "/usr/sbin/chroot", root, program)
        solution = f"/{self.project.name}/Game.sln"
        env = {"TMPDIR": "/tmp"}

        report = self.execute(*audit, solution, "--fix", status=1, env=env)
        self.assertIn("'pacing' is never released", report)
        self.assertIn("ComPtr<ID3D12Fence> pacing", (self.project / "Game/Main.cpp").read_text())
        self.execute(*audit, solution, env=env)

        (root / "japanese.cpp").write_bytes(SHIFT_JIS)
        flags = ("japanese.cpp", "--", "-finput-charset=cp932")
        self.assertIn(LEAK, self.execute(*audit, *flags, status=1, env=env))

    def test_needs_no_newer_c_library_than_ubuntu_22_04_has(self) -> None:
        for tool in "d3d12-audit", "d3d12-tidy":
            needs = self.execute("readelf", "--version-info", self.home / "bin" / tool)
            self.assertLessEqual(max(map(int, re.findall(r"GLIBC_2\.(\d+)", needs))), 35)

    def test_has_the_licences(self) -> None:
        for name, words in {
            "llvm": "LLVM Exceptions",
            "mingw-w64": "ZPL-2.1",
            "libstdc++-headers": "Runtime Library Exception",
            "directx-headers": "Microsoft",
            "libpugixml": "Kapoulkine",
            "common-licenses/GPL-3": "GNU GENERAL PUBLIC LICENSE",
            "SOURCES": "source package mingw-w64",
        }.items():
            self.assertIn(words, (self.home / "licenses" / name).read_text(encoding="utf-8"))

    def test_find_package(self) -> None:
        use = documented("install.md", "In a CMake project", "cmake")
        self.configure(use, f"-DCMAKE_PREFIX_PATH={self.home}")
        self.assert_only_a_leak_fails_the_build()
