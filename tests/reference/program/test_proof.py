"""--sweep and --repeat, on the generator before and after the fix."""

import re

from harness import UNDER_WINE, ProgramTest, command
from images import gray_png

CALLS_THAT_CAN_FAIL = {
    "Close",
    "CreateCommandAllocator",
    "CreateCommandList",
    "CreateCommandQueue",
    "CreateCommittedResource",
    "CreateDescriptorHeap",
    "CreateFence",
    "CreateGraphicsPipelineState",
    "CreateRootSignature",
    "D3D12CreateDevice",
    "D3D12SerializeRootSignature",
    "Map",
    "SetEventOnCompletion",
    "Signal",
} | (set() if UNDER_WINE else {"CreateEvent"})

# The number of the call that was made to fail, its name, the live count, and the lines that follow.
FAILURE_RUN = re.compile(r"^ +(\d+) (\w+) +(?:returned|recovered) +(\d+) live\n((?: {6}.*\n)*)", re.MULTILINE)


class ProofTest(ProgramTest):
    def test_the_fixed_generator_leaks_nowhere(self) -> None:
        out = self.mipgen("--sweep")
        self.assertEqual({call for _, call, _, _ in FAILURE_RUN.findall(out)}, CALLS_THAT_CAN_FAIL)
        self.assertEqual(out.count("pixels match"), 3)
        self.assertEqual(out.count("refused"), 11)

    def test_the_leaky_generator_fails_the_sweep(self) -> None:
        out = self.expect(1, *command("mipgen-leaky"), "--sweep").stdout
        self.assertIn("otherwise wrong: 0\n", out)
        self.assertIn("ID3D12PipelineState from CreateGraphicsPipelineState", out)

        self.assertIn("ID3D12DescriptorHeap from", out.split("a MipGenerator")[1])

        leaks = [run for run in FAILURE_RUN.findall(out) if run[2] != "0"]
        self.assertGreaterEqual(len({number for number, call, _, _ in leaks if "Create" in call}), 8)
        self.assertEqual(out.splitlines()[-1], f"live objects: {sum(int(run[2]) for run in leaks)}")
        for _, _, live, lines in leaks:
            self.assertEqual(lines.count(" from "), int(live))
            # Each object but the blob holds a reference on the device.
            self.assertIn(f"references left on the device: {lines.count('ID3D12')}\n", lines)

    def test_objects_and_memory_stay_flat_over_1000_chains(self) -> None:
        out = self.mipgen("--repeat", "1000")
        checkpoints = re.findall(r"^chain +(\d+): pixels match, (\d+) live, ([\d.]+) MiB", out, re.MULTILINE)
        self.assertEqual([int(chain) for chain, _, _ in checkpoints], list(range(100, 1001, 100)))
        self.assertEqual({live for _, live, _ in checkpoints}, {"5"})
        # Keeping only the texture of each chain would add 8 MiB from chain 500 to chain 900.
        resident = [float(mebibytes) for _, _, mebibytes in checkpoints]
        self.assertLess(min(resident[-2:]) - max(resident[:5]), 4, out)

    def test_repeat_takes_an_image(self) -> None:
        out = self.mipgen("--repeat", "3", "--srgb", self.save("in.png", gray_png(9, 5)))
        self.assertEqual(out.count("pixels match"), 3)
