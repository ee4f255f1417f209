"""FetchContent from a Git URL. This builds d3d12-tidy again, with the default compiler."""

import os
import re
import shutil
from unittest import mock

from consumer import ConsumerTest
from unity import groups
from workspace import ROOT, documented


def in_groups() -> str:
    """What makes checks/CMakeLists.txt compile several sources at a time."""
    lines = ["set_target_properties(d3d12-checks PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)"]
    for number, group in enumerate(groups(ROOT.glob("checks/**/*.cpp"))):
        names = " ".join(str(path.relative_to(ROOT / "checks")) for path in group)
        lines.append(f"set_source_files_properties({names} PROPERTIES UNITY_GROUP group{number})")
    return "\n".join(lines)


class FetchContentTest(ConsumerTest):
    def test_builds_the_tool_for_the_host_and_runs_it(self) -> None:
        # A repository of the working tree, so that uncommitted changes are tested too.
        upstream = self.scratch / "upstream"
        for folder in "checks", "cmake", "tools":
            shutil.copytree(ROOT / folder, upstream / folder)
        shutil.copy(ROOT / "CMakeLists.txt", upstream)
        with (upstream / "checks/CMakeLists.txt").open("a") as build_file:
            print(in_groups(), file=build_file)
        self.commit(upstream)
        use = documented("install.md", "From Git", "cmake")
        self.configure(re.sub(r"https:\S+", upstream.as_uri(), use))
        shutil.rmtree(upstream)

        # The host's build takes this from the environment, and compiles sooner.
        unoptimised = self.write("host.cmake", 'set(CMAKE_CXX_FLAGS_RELEASE "-O0 -DNDEBUG")\n')
        self.enterContext(mock.patch.dict(os.environ, CMAKE_TOOLCHAIN_FILE=str(unoptimised)))
        self.assert_only_a_leak_fails_the_build()
        self.assert_fixes_imgui("build/_deps/d3d12-tidy-build/host/bin/d3d12-tidy")
