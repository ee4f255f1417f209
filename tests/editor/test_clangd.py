"""d3d12-clangd over LSP, configured as docs/editors.md says."""

import re

from lsp import Editor, Json
from workspace import BIN, IMGUI_EXAMPLE, IMGUI_FLAGS, LEAK, LEAKY, WorkspaceTest, documented

INCLUDE = "#include <wrl/client.h>"
EARLY_RETURN = "d3d12-early-return-leak"

FENCE = "device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&%s))"
HELPERS = """template <class T> void SafeRelease(T *&p) {
  if (p)
    p->Release();
  p = nullptr;
}
inline void Must(HRESULT hr) {
#ifdef LOG_FAILURES
  Log(hr);
#endif
  if (FAILED(hr))
    throw hr;
}
"""
HELPED = f"""
bool Ready();
void Returns(ID3D12Device *device) {{
  ID3D12Fence *first = nullptr;
  Must({FENCE % "first"});
  if (!Ready())
    return;
  SafeRelease(first);
}}
void Throws(ID3D12Device *device) {{
  ID3D12Fence *second = nullptr, *third = nullptr;
  Must({FENCE % "second"});
  Must({FENCE % "third"});
  SafeRelease(second);
}}
"""


def about(editor: Editor, name: str) -> list[Json]:
    return [each for each in editor.diagnostics if each["message"].startswith(f"'{name}'")]


def leak_of(editor: Editor, name: str) -> Json:
    return next(each for each in about(editor, name) if each["code"] == EARLY_RETURN)


class ClangdTest(WorkspaceTest):
    def open(self, text: str, flags: tuple[str, ...] = ()) -> Editor:
        config = documented("editors.md", "Turn the checks on", "yaml")
        self.write(".clangd", config + "Index: {StandardLibrary: false}\n")
        source = self.write("main.cpp", text)
        self.write_database(source, *flags)
        editor = Editor(BIN / "d3d12-clangd", source)
        self.addCleanup(lambda: self.assertEqual(editor.close(), 0))
        return editor

    def test_each_quick_fix_is_complete_and_the_include_comes_once(self) -> None:
        editor = self.open(LEAKY)
        self.assertIn(LEAK, leak_of(editor, "fence")["message"])

        editor.apply_quick_fix(leak_of(editor, "heap"))
        self.assertEqual(about(editor, "heap"), [])
        self.assertEqual(editor.text.count(INCLUDE), 1)
        self.assert_compiles(self.write("main.cpp", editor.text))

        editor.apply_quick_fix(leak_of(editor, "fence"))
        self.assertEqual(editor.diagnostics, [])
        self.assertEqual(editor.text.count(INCLUDE), 1)
        self.assertNotIn("Release", editor.text)
        self.assert_compiles(self.write("main.cpp", editor.text))

    def test_every_warning_about_a_variable_offers_the_same_fix(self) -> None:
        editor = self.open(LEAKY)
        results = []
        for index in range(len(about(editor, "fence"))):
            editor.apply_quick_fix(about(editor, "fence")[index])
            results.append(editor.text)
            editor.replace_text(LEAKY)
        self.assertEqual(results, [results[0]] * 2)

    def test_a_line_that_is_half_typed_costs_only_its_own_pointer(self) -> None:
        editor = self.open(LEAKY + "void Typing(ID3D12Heap *other) { other->Get }\n")
        self.assertIn(LEAK, leak_of(editor, "fence")["message"])
        editor.replace_text(LEAKY.replace("heap->Release()", "Retire(heap"))
        self.assertEqual([each["code"] for each in about(editor, "heap")], ["d3d12-raw-ownership"])

    def test_fixes_imgui(self) -> None:
        editor = self.open(IMGUI_EXAMPLE.read_text(encoding="utf-8"), IMGUI_FLAGS)
        for name in "dxgiFactory", "swapChain1":
            editor.apply_quick_fix(leak_of(editor, name))
            self.assertEqual(about(editor, name), [])
        self.assert_compiles(self.write("main.cpp", editor.text), *IMGUI_FLAGS)

    def test_the_include_stays_out_of_an_inactive_block(self) -> None:
        editor = self.open(LEAKY.replace("\n\n", "\n#if 0\n#include <pix.h>\n#endif\n\n", 1))
        editor.apply_quick_fix(leak_of(editor, "fence"))
        self.assert_compiles(self.write("main.cpp", editor.text))

    def open_with_header(self, header: str, text: str, flags: tuple[str, ...] = ()) -> Editor:
        self.write("util.h", f"#pragma once\n#include <d3d12.h>\n{header}")
        return self.open(f'#include "util.h"\n{text}', flags)

    def assert_as_on_the_command_line(self, editor: Editor, count: int) -> None:
        """Requires the same findings, and that all quick fixes do what --fix does."""
        tidy = (BIN / "d3d12-tidy", "--checks=-*,d3d12-*", "--header-filter=", "-p=build")
        said = self.execute(*tidy, "--fix", "main.cpp")
        expected = re.findall(r"main.cpp:(\d+):\d+: warning: (.*) \[", said)
        found = [
            (str(each["range"]["start"]["line"] + 1), each["message"].split(" (fix ")[0])
            for each in editor.diagnostics
        ]
        self.assertCountEqual(found, expected)
        self.assertEqual(len(found), count, found)
        while fixable := [each for each in editor.diagnostics if "(fix " in each["message"]]:
            editor.apply_quick_fix(fixable[0])
        self.assertEqual(editor.diagnostics, [])
        self.assertEqual(editor.text, (self.project / "main.cpp").read_text())

    def test_knows_the_helpers_in_a_header(self) -> None:
        for flags in (), ("-fdelayed-template-parsing",):
            self.assert_as_on_the_command_line(self.open_with_header(HELPERS, HELPED, flags), 6)

    def test_knows_the_teardown_in_a_header(self) -> None:
        header = "struct Pass { void Init(ID3D12Device *); ~Pass() { kept->Release(); }\n"
        header += "ID3D12Fence *kept, *lost; };\n"
        text = f"void Pass::Init(ID3D12Device *device) {{ {FENCE % 'kept'}; {FENCE % 'lost'}; }}\n"
        (leak,) = self.open_with_header(header, text).diagnostics
        self.assertEqual(leak["message"], "'lost' is never released")

    def test_no_rewrite_where_a_helper_does_not_compile(self) -> None:
        # Taking the argument for borrowed would release it twice.
        header = "inline void Done(IUnknown *p) { Unknown<Type> keeper(p); }\n"
        editor = self.open_with_header(header, LEAKY.replace("heap->Release()", "Done(heap)"))
        self.assertIn("(fix available)", leak_of(editor, "fence")["message"])
        editor.apply_quick_fix(leak_of(editor, "heap"))
        self.assertIn("ID3D12Heap *heap", editor.text)
        self.assertEqual(editor.text.count("heap->Release()"), 1)

    def test_follows_a_header_that_is_saved(self) -> None:
        editor = self.open_with_header(HELPERS, HELPED)
        self.write("util.h", "#include <d3d12.h>\nvoid Must(HRESULT);\nvoid SafeRelease(void *);\n")
        editor.replace_text(editor.text + "\n")
        while any("throws" in each["message"] for each in editor.diagnostics) or not (
            editor.diagnostics
        ):
            editor.replace_text(editor.text + "\n")
            self.assertLess(editor.version, 500)

    def test_survives_half_typed_code(self) -> None:
        editor = self.open(LEAKY)
        head, body = LEAKY.split("\n\n", 1)
        # The first function, cut off at each token, and without each token.
        for token in re.finditer(r"\w+|\S", body[: body.index("\n\n")]):
            editor.replace_text(f"{head}\n\n{body[: token.end()]}")
            editor.replace_text(f"{head}\n\n{body[: token.start()]}{body[token.end() :]}")
        editor.replace_text(LEAKY)
        self.assertIn(LEAK, leak_of(editor, "fence")["message"])

    def test_keeps_the_refactorings_of_clangd(self) -> None:
        editor = self.open("auto answer = 42;\n")
        word = {"start": {"line": 0, "character": 0}, "end": {"line": 0, "character": 4}}
        titles = [action["title"] for action in editor.actions(word, [])]
        self.assertIn("Replace with deduced type", titles)
