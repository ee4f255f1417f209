"""How the fixed code reads."""

from project import INCLUDE, ProjectTest

BUFFER = "  ID3D12Resource *buffer = nullptr;\n"
FIELDS = "  ID3D12Fence *fence = nullptr;\n" + BUFFER
HEADER = f"""#pragma once
{INCLUDE}struct Pass {{
  bool Init(ID3D12Device *device);
  ~Pass();
{FIELDS}}};
"""
SOURCE = """#include "Pass.h"

int   untouched ( ) ;

bool Pass::Init(ID3D12Device *device) {
  device->CreateFence("fence", IID_PPV_ARGS(&fence));
  device->SetName(fence == NULL ? "not yet" : "ready");
    Log( "untouched" );
  ID3D12Resource *made = nullptr;
  if (FAILED(D3D12GetInterface("", IID_PPV_ARGS(&made))))
    return false;
  buffer = made;
  return true;
}

Pass::~Pass() {
  if (fence)
    fence->Release();

  if (buffer)
    buffer->Release();
}
"""


class Style(ProjectTest):
    def fixed(self, source=SOURCE):
        self.write("Pass.h", HEADER)
        self.write("Pass.cpp", source)
        self.write_database()
        run = self.audit("--fix", status=1)
        return self.read("Pass.cpp"), run.stderr

    def test_a_local_and_a_field_of_a_header_are_assigned_as_before(self):
        self.assertIn("ComPtr<ID3D12Resource> made;", self.fixed()[0])
        self.assertIn("\n  buffer = made;\n", self.read("Pass.cpp"))

    def test_a_header_has_what_its_own_include_brought_before_it(self):
        common = f"#pragma once\n{INCLUDE}#include <wrl/client.h>\nusing Microsoft::WRL::ComPtr;\n"
        self.write("Common.h", common)
        self.write("Pass.h", HEADER.replace(INCLUDE, '#include "Common.h"\n'))
        self.write("Pass.cpp", '#include "Common.h"\n' + SOURCE)
        self.write_database()
        self.audit("--fix", status=1)
        self.assertIn("\n  ComPtr<ID3D12Fence> fence;\n", self.read("Pass.h"))
        self.assertNotIn("wrl/client.h", self.read("Pass.h"))

    def test_a_name_keeps_the_column_that_tabs_gave_it(self):
        aligned = "\tID3D12Resource*" + "\t" * 8 + "made"
        self.fixed(SOURCE.replace("  ID3D12Resource *made", aligned))
        self.assertIn("\tMicrosoft::WRL::ComPtr<ID3D12Resource>\t\tmade;", self.read("Pass.cpp"))

    def fixed_fields(self, fields):
        self.write("Pass.h", HEADER.replace(FIELDS, fields))
        self.write("Pass.cpp", SOURCE)
        self.write_database()
        self.audit("--fix", status=1)
        return self.read("Pass.h")

    def test_a_column_that_is_too_narrow_moves_as_a_whole(self):
        before = (
            "  const unsigned *apart;\n\n"
            "  ID3D12Fence    *fence = nullptr;\n"
            "  char           *name;\n\n"
            "  unsigned long long frames;\n"
            "  ID3D12Resource *buffer = nullptr;\n"
            "  int             size;\n"
        )
        after = (
            "  const unsigned *apart;\n\n"
            "  Microsoft::WRL::ComPtr<ID3D12Fence>    fence;\n"
            "  char                                  *name;\n\n"
            "  unsigned long long frames;\n"
            "  Microsoft::WRL::ComPtr<ID3D12Resource> buffer;\n"
            "  int                                    size;\n"
        )
        self.assertIn(after, self.fixed_fields(before))

    def test_a_column_of_tabs_moves_by_tabs(self):
        before = "\tID3D12Fence\t\t*fence = nullptr;\n\tID3D12Resource\t*buffer = nullptr;\n"
        after = (
            "\tMicrosoft::WRL::ComPtr<ID3D12Fence>\t\tfence;\n"
            "\tMicrosoft::WRL::ComPtr<ID3D12Resource>\tbuffer;\n"
        )
        self.assertIn(after, self.fixed_fields(before))

    def test_the_lines_of_a_string_are_no_column(self):
        shader = '  static constexpr auto code = R"(\n  float4          tint;)";\n'
        self.assertIn(shader, self.fixed_fields(shader + "  ID3D12Fence    *fence;\n" + BUFFER))

    def test_a_statement_that_ignored_the_style_is_not_formatted(self):
        self.write(".clang-format", "SpacesInParentheses: true\n")
        self.assertIn('SetName(fence == nullptr ? "not yet" : "ready");', self.fixed()[0])

    def test_a_patch_shows_what_loses_its_braces_as_unchanged(self):
        leave = "  if (!device) {\n    made->Release();\n    return false;\n  }\n"
        self.write("Pass.h", HEADER)
        self.write("Pass.cpp", SOURCE.replace("  buffer = made;", leave + "  buffer = made;"))
        self.write_database()
        patch = self.audit("--diff", status=1).stdout.decode()
        self.assertIn("+  if (!device)\n     return false;\n-  }\n", patch)

    def test_no_empty_destructor_is_left(self):
        self.assertTrue(self.fixed()[0].endswith("}\n\nPass::~Pass() = default;\n"))

    def test_changed_lines_are_formatted_and_no_others(self):
        self.write(".clang-format", "BasedOnStyle: LLVM\nColumnLimit: 56\n")
        expected = (
            '  device->SetName(fence == nullptr ? "not yet"\n'
            '                                   : "ready");\n'
            '    Log( "untouched" );\n'
        )
        text = self.fixed()[0]
        self.assertIn(expected, text)
        self.assertIn("int   untouched ( ) ;", text)
        self.assertIn('  if (FAILED(D3D12GetInterface("", IID_PPV_ARGS(&made))))\n', text)

    def test_formatting_keeps_the_line_endings(self):
        self.write(".clang-format", "BasedOnStyle: LLVM\nColumnLimit: 56\n")
        text = self.fixed(SOURCE.replace("\n", "\r\n"))[0]
        self.assertIn('"not yet"\r\n', text)
        self.assertEqual(text.count("\n"), text.count("\r\n"))

    def test_a_bad_style_is_named_and_the_fix_goes_on(self):
        self.write(".clang-format", "ColumnLimit: wide\n")
        text, errors = self.fixed()
        self.assertIn("is not formatted", errors)
        self.assertIn('(fence == nullptr ? "not yet" : "ready");', text)

    def test_a_smart_pointer_is_moved_for_msvc(self):
        source = """#include <d3d12.h>
#include <utility>
#include <wrl/client.h>
void Work();
void Make(ID3D12Device *device, Microsoft::WRL::ComPtr<ID3D12Fence> &out) {
  ID3D12Fence *made = nullptr;
  if (FAILED(device->CreateFence(0, {}, IID_PPV_ARGS(&made))))
    return;
  out.Attach(made);
  Work();
}
"""
        self.write("Make.cpp", source)
        self.audit("--fix", "--windows-headers", "Make.cpp", "--", "-std=c++17", status=1)
        self.assertIn("  out = std::move(made);\n", self.read("Make.cpp"))

    def inserted(self, source):
        self.write("a.c", "#define COBJMACROS\n#include <d3d11.h>\n" + source)
        self.audit("--fix", "--windows-headers", "a.c", "--", status=1)
        return self.read("a.c")

    def test_new_braces_follow_those_of_tests_and_not_of_functions(self):
        source = """void Use(IDXGISwapChain *chain, int skip)
{
    ID3D11Texture2D *back;
    if (FAILED(IDXGISwapChain_GetBuffer(chain, 0, &IID_ID3D11Texture2D, (void **)&back))) {
        return;
    }
    if (skip)
        return;
    ID3D11Texture2D_Release(back);
}
"""
        self.assertIn("    if (skip) {\n", self.inserted(source))

    def test_a_release_takes_one_line_as_its_siblings_do_and_parts_none_from_its_comment(self):
        source = """static ID3D11Buffer *a, *b, *c;
void Init(ID3D11Device *device) {
  ID3D11Device_CreateBuffer(device, 0, 0, &a);
  ID3D11Device_CreateBuffer(device, 0, 0, &b);
  ID3D11Device_CreateBuffer(device, 0, 0, &c);
}
void Shutdown(void) {
  // The vertices.
  if (a) { ID3D11Buffer_Release(a); a = NULL; }
  if (c) { ID3D11Buffer_Release(c); c = NULL; }
}
"""
        line = "  if (b) { ID3D11Buffer_Release(b); b = NULL; }\n"
        self.assertIn(f"a = NULL; }}\n{line}  if (c)", self.inserted(source))

    def test_a_comment_goes_with_the_releases_that_it_stood_over(self):
        text, _ = self.fixed(
            SOURCE.replace("  if (fence)\n", "  // Release the fence.\n  if (fence)\n")
        )
        self.assertNotIn("Release the fence", text)
