"""The Windows code that Wine alone does not reach, run against ../windows/StandIns.c.

This shows what mipgen asks for and what it makes of the answers. WARP and the debug layer do not run.
"""

import unittest

from harness import UNDER_WINE, ProgramTest, Result, command

# ERROR_TOO_MANY_OPEN_FILES, which the stand-ins leave for GetLastError.
LAST_ERROR = "0x80070004"


@unittest.skipUnless(UNDER_WINE, "only the Windows build has them")
class WindowsBranchesTest(ProgramTest):
    def pretend(self, words: str, status: int, *flags: str) -> Result:
        self.environment["PRETEND"] = words
        return self.expect(status, *command("mipgen-stand-ins"), "--repeat", "1", *flags)

    def test_outside_wine_the_device_is_made_on_the_adapter_that_the_factory_gives(self) -> None:
        result = self.pretend("windows", 0)
        self.assertIn("runtime: Direct3D 12 on Windows\nadapter: WARP (stand-in 石)\n", result.stdout)
        self.assertEqual(result.stderr, "")

    def test_each_failure_to_get_that_adapter_is_named(self) -> None:
        for call in "CreateDXGIFactory1", "EnumWarpAdapter", "GetDesc":
            self.assertRegex(
                self.pretend(f"windows {call}", 2).stderr,
                rf"\Amipgen: no usable Direct3D 12 driver: .*{call} failed .*E_OUTOFMEMORY.*\n\Z",
            )

    def test_a_debug_interface_is_used_before_any_device_and_must_then_report(self) -> None:
        result = self.pretend("debug-layer", 1, "--require-debug-layer")
        self.assertRegex(result.stderr, r"\Astand-in: EnableDebugLayer\nstand-in: D3D12CreateDevice\n")
        self.assertNotIn("references are left", result.stderr)
        self.assertIn("device reference count, debug layer\n", result.stdout)
        self.assertIn("E_NOINTERFACE", result.stdout + result.stderr)

    def test_a_wait_whose_event_fails_says_why_and_still_waits(self) -> None:
        for call in "CreateEventW", "WaitForSingleObject":
            result = self.pretend(call, 0)
            self.assertIn(f"{call.removesuffix('W')} failed with {LAST_ERROR}", result.stdout + result.stderr)
            self.assertIn("pixels match", result.stdout)

    def test_memory_that_cannot_be_measured(self) -> None:
        self.assertIn("resident memory unknown", self.pretend("GetProcessMemoryInfo", 0).stdout)

    def test_a_command_line_that_cannot_be_read(self) -> None:
        self.assertEqual(
            self.pretend("CommandLineToArgvW", 2).stderr, "mipgen: cannot read the command line\n"
        )
