"""FetchContent from a Git URL. This builds d3d12-tidy again, with the default compiler."""

import os
import re
import shutil
from unittest import mock

from consumer import ConsumerTest
from workspace import ROOT, documented


class FetchContentTest(ConsumerTest):
    def test_builds_the_tool_for_the_host_and_runs_it(self) -> None:
        # A repository of the working tree, so that uncommitted changes are tested too.
        upstream = self.scratch / "upstream"
        for folder in "checks", "cmake", "tools":
            shutil.copytree(ROOT / folder, upstream / folder)
        shutil.copy(ROOT / "CMakeLists.txt", upstream)
        self.commit(upstream)
        use = documented("install.md", "From Git", "cmake")
        self.configure(re.sub(r"https:\S+", upstream.as_uri(), use))
        shutil.rmtree(upstream)

        # The host's build takes this from the environment, and compiles sooner.
        unoptimised = self.write("host.cmake", 'set(CMAKE_CXX_FLAGS_RELEASE "-O0 -DNDEBUG")\n')
        self.enterContext(mock.patch.dict(os.environ, CMAKE_TOOLCHAIN_FILE=str(unoptimised)))
        self.assert_only_a_leak_fails_the_build()
        self.assert_fixes_imgui("build/_deps/d3d12-tidy-build/host/bin/d3d12-tidy")
