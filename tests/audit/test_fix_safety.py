"""Fixes of fields and globals that would break a program which lives on its leak."""

import re

from project import INCLUDE, ProjectTest

MACRO = "#define SAFE_RELEASE(p) do { if (p) { (p)->Release(); (p) = nullptr; } } while (0)\n"
HEADER = f"""#pragma once
{INCLUDE}#include <map>
{MACRO}struct Pass {{
  void Init(ID3D12Device *device);
  void Draw();
  void Shutdown();
  ID3D12Fence *fence = nullptr;
  ID3D12Resource *buffer = nullptr;
}};
"""
INIT = """void Pass::Init(ID3D12Device *device) {
  device->CreateFence("fence", IID_PPV_ARGS(&fence));
  device->CreateCommittedResource("buffer", IID_PPV_ARGS(&buffer));
}
void Pass::Draw() { Bind(buffer); }
"""
FORGETS = "void Pass::Shutdown() {\n  SAFE_RELEASE(fence);\n}\n"
RELEASES = "void Pass::Shutdown() {\n  SAFE_RELEASE(buffer);\n  SAFE_RELEASE(fence);\n}\n"
NO_TEARDOWN = "has no teardown that is sure to come after its last use"
LENT = "leaks and is lent out, so a borrower may outlive its owner"
UNLOADS = "would be released after its library is unloaded"


def run(body: str, helpers: str = "") -> str:
    return f"{helpers}\nvoid Run(ID3D12Device *device) {{\n{body}\n}}\n"


class Owners(ProjectTest):
    def refusals(self, main, *, teardown=FORGETS, init=INIT, only_insert=False, name="buffer"):
        """Fixes a project of three files, and returns why `name` has no fix."""
        self.write("Pass.h", HEADER)
        self.write(
            ".clang-tidy", f"CheckOptions: {{OnlyInsertReleases: {str(only_insert).lower()}}}"
        )
        sources = {"Init": init, "Shutdown": teardown, "Main": main}
        self.create(**{file: f'#include "Pass.h"\n{text}' for file, text in sources.items()})
        report = self.audit("--fix", "--verbose", status=1).text
        return set(re.findall(rf"no fix offered: '{name}' ([^;]*);", report))

    def assert_refused(self, reason, main, **project):
        self.assertEqual(self.refusals(main, **project), {reason})
        self.assertIn("  ID3D12Resource *buffer = nullptr;", self.read("Pass.h"))


class Insertions(Owners):
    def test_a_field_in_a_header_is_released_as_its_sibling_is(self):
        main = run("Pass pass; pass.Init(device); pass.Draw(); pass.Shutdown();")
        self.assertEqual(self.refusals(main, only_insert=True), set())
        self.assertTrue(self.read("Shutdown.cpp").endswith(RELEASES))
        self.assertEqual(self.read("Pass.h"), HEADER)

    def test_use_after_the_teardown(self):
        stop = "void Stop(Pass &pass) { pass.Shutdown(); }\nvoid Show(Pass &pass) { pass.Draw(); }"
        for body in (
            "Stop(pass); Show(pass);",
            "while (Pending()) { Show(pass); Stop(pass); }",
        ):
            with self.subTest(body):
                main = run(f"Pass pass; pass.Init(device); {body}", stop)
                self.assert_refused(NO_TEARDOWN, main, only_insert=True)

    def test_use_after_it_is_made_again(self):
        main = run("Pass p; p.Init(device); p.Shutdown(); p.Init(device); p.Draw(); p.Shutdown();")
        self.assertEqual(self.refusals(main, only_insert=True), set())

    def test_made_only_the_first_time(self):
        init = "static bool made;\n" + INIT.replace(
            "  device->CreateCo", "  if (!made) device->CreateCo"
        )
        self.assert_refused(NO_TEARDOWN, "", init=init, only_insert=True)

    def test_a_local_keeps_it_over_the_teardown(self):
        main = "void End(Pass &p) { ID3D12Resource *kept = p.buffer; p.Shutdown(); Bind(kept); }"
        self.assert_refused(LENT, main, only_insert=True)

    def test_an_owner_that_is_copied_as_bytes(self):
        main = "void Copy(Pass *to, Pass *from) { memcpy(to, from, sizeof *to); }"
        copied = "is in a struct that is copied here, with no reference added"
        self.assert_refused(copied, main, only_insert=True)

    def test_an_owner_from_malloc(self):
        main = "void *Room() { return malloc(sizeof(Pass)); }"
        self.assert_refused("may be unset when its owner is torn down", main, only_insert=True)


class Rewrites(Owners):
    def test_an_unload_while_the_owner_lives(self):
        main = run(
            "Pass pass; pass.Init(device); if (Supported()) pass.Shutdown(); CoUninitialize();"
        )
        self.assert_refused(UNLOADS, main, teardown=RELEASES)

    def test_an_unload_after_the_owner_has_ended(self):
        main = run("{ Pass pass; pass.Init(device); pass.Shutdown(); } CoUninitialize();")
        self.assertEqual(self.refusals(main, teardown=RELEASES), set())

    def test_a_leak_before_an_unload_gets_a_release(self):
        self.assertEqual(self.refusals("void End() { CoUninitialize(); }"), set())
        self.assertIn("buffer = nullptr;\n  fence.Reset();", self.read("Shutdown.cpp"))

    def test_a_local_that_leaks_past_an_unload_in_another_file(self):
        main = run(
            'ID3DBlob *blob; if (FAILED(D3DCreateBlob("blob", &blob))) return;'
            " if (!Supported()) { End(); return; } blob->Release();",
            "void End();",
        )
        teardown = RELEASES + "void End() { CoUninitialize(); }"
        self.assertEqual(self.refusals(main, teardown=teardown, name="blob"), {UNLOADS})

    def test_a_local_owner_that_is_never_torn_down(self):
        main = run("Pass pass; pass.Init(device); kept = pass.buffer;", "ID3D12Resource *kept;")
        self.assert_refused(LENT, main, teardown=RELEASES)

    def test_a_member_that_is_never_torn_down(self):
        scene = (
            "ID3D12Resource *kept;\nstruct World { Pass pass; void Lend() { kept = pass.buffer; }"
        )
        self.assert_refused(LENT, scene + "};", teardown=RELEASES)
        torn_down = scene + "void Shutdown() { pass.Shutdown(); } };"
        self.assertEqual(self.refusals(torn_down, teardown=RELEASES), set())

    def test_a_field_that_is_handed_to_the_caller(self):
        main = "ID3D12Resource *Take(Pass &p) { auto *b = p.buffer; p.buffer = nullptr; return b; }"
        reason = "is handed to the caller here as a raw pointer"
        self.assert_refused(reason, main, teardown=RELEASES)

    def test_a_key_of_a_map(self):
        main = run(
            'ID3D12Fence *key; if (SUCCEEDED(device->CreateFence("key", IID_PPV_ARGS(&key))))'
            " keys[key] = 1;",
            "extern std::map<ID3D12Fence *, int> keys;",
        )
        self.refusals(main)
        self.assertIn("keys[key.Detach()] = 1;", self.read("Main.cpp"))


class CopiesAcrossCalls(Owners):
    """A call may change the field, and a copy that is released after it is no borrower."""

    REASON = "goes where its reference cannot be followed"

    def test_a_local_copy(self):
        copy = "ID3D12Resource *old = buffer; Draw(); if (old) old->Release(); buffer = nullptr;"
        make = 'device->CreateCommittedResource("buffer", IID_PPV_ARGS(&buffer));'
        for before in "", f"ID3D12Device *device = Device(); {make}":
            with self.subTest(before):
                body = f"SAFE_RELEASE(fence); {before} {copy}"
                teardown = f"ID3D12Device *Device();\nvoid Pass::Shutdown() {{ {body} }}\n"
                self.assert_refused(self.REASON, run(""), teardown=teardown)

    def test_an_argument_of_a_function_in_another_file(self):
        self.write("Part.h", f"{INCLUDE}struct Part {{ ID3D12Fence *inner; }};\n")
        main = """#include "Part.h"
void Dispose(IUnknown *object);
static Part *part;
void Open(ID3D12Device *device) {
  part = new Part();
  device->CreateFence("inner", IID_PPV_ARGS(&part->inner));
}
void Close() { Dispose(part->inner); part->inner = nullptr; delete part; }
"""
        dispose = '#include "Part.h"\nvoid Dispose(IUnknown *object) { object->Release(); }\n'
        self.create(Main=main, Dispose=dispose)
        self.assertIn(f"'inner' {self.REASON}", self.audit("--fix", status=1).text)
        self.assertIn("ID3D12Fence *inner;", self.read("Part.h"))
