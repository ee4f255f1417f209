"""Each layer of checks/ includes only the layers before it."""

import re
import unittest
from pathlib import Path

CHECKS = Path(__file__).resolve().parents[2] / "checks"
LAYERS = re.search(r"set\(layers ([^)]*)\)", (CHECKS / "CMakeLists.txt").read_text())[1].split()
WITHOUT_AST = ("facts", "solver", "program")


class Layers(unittest.TestCase):
    def test_every_folder_is_a_layer(self):
        self.assertCountEqual([path.name for path in CHECKS.iterdir() if path.is_dir()], LAYERS)

    def test_includes(self):
        for index, layer in enumerate(LAYERS):
            for path in (CHECKS / layer).iterdir():
                text = path.read_text()
                used = set(re.findall(r'#include "checks/(\w+)/', text))
                allowed = WITHOUT_AST if layer in WITHOUT_AST else LAYERS[: index + 1]
                self.assertLessEqual(used, set(allowed), path)
                if layer in WITHOUT_AST:
                    self.assertNotIn('#include "clang/', text, path)
