"""The report says what was not analysed, and what it hides."""

from project import EARLY_RETURN, FAULTS_ONLY, INCLUDE, ProjectTest, leaky


class Coverage(ProjectTest):
    def test_a_missing_header_is_named_once_and_costs_only_what_uses_it(self):
        broken = leaky("Broken", "lost").replace("Bind(lost)", "lib::Keep(lost)")
        self.create(a=f"#include <lib/lib.h>\n{leaky()}{broken}", b="#include <lib/lib.h>\n")
        run = self.audit(status=2)
        self.assertEqual(run.warnings(EARLY_RETURN), [("a.cpp", "fence")])
        self.assertIn("2  lib/lib.h, included by a.cpp:2 and 1 more\n", run.text)
        self.assertIn("--extra-arg=-I", run.text)
        self.assertRegex(run.text, r"1  use of undeclared identifier 'lib', in 'Broken' at a.cpp:")
        self.assertIn("1 of 2 functions with COM pointers analysed (50%), and 1 not", run.text)

    def test_allow_incomplete_lets_the_findings_decide(self):
        self.create(a="#include <absent.h>\n")
        self.audit(status=2)
        self.audit("--allow-incomplete", status=0)
        self.create(b=leaky())
        self.audit("--allow-incomplete", status=1)

    def test_inactive_code_is_named_by_its_macro(self):
        self.create(a=f"#if USE_GPU\n{leaky()}#endif\n")
        self.assertIn("1  USE_GPU, at a.cpp:2\n", self.audit(status=0).text)
        self.assertNotIn("USE_GPU", self.audit("--extra-arg=-DUSE_GPU", status=1).text)

    def test_a_function_that_is_given_up(self):
        jump = "void *to = &&end; goto *to; end:"
        self.create(a=leaky().replace("Bind(fence);", f"{jump} Bind(fence);"))
        self.assertIn("a statement that is not supported, in 'Load'", self.audit(status=2).text)

    def test_calls_that_are_nested_too_deeply(self):
        heads = [f"static void F{n}(ID3D12Fence *fence)" for n in range(40)]
        bodies = [f"{head} {{ F{n + 1}(fence); }}\n" for n, head in enumerate(heads[:-1])]
        self.create(a=";\n".join(heads) + ";\n" + "".join(bodies) + heads[-1] + " {}\n")
        self.assertIn("its calls are nested too deeply", self.audit(status=2).text)

    def test_a_broken_initializer_does_not_spread_to_a_call(self):
        text = (
            leaky().replace('"f"', "name").replace("  if (F", "  const char *name = N();\n  if (F")
        )
        self.create(a=text)
        self.assertEqual(self.audit(status=2).warnings(EARLY_RETURN), [("a.cpp", "fence")])


class OtherPeoplesCode(ProjectTest):
    def setUp(self):
        super().setUp()
        self.write("third_party/lib/Lib.cpp", INCLUDE + leaky("Theirs", "theirs"))
        self.create(a=leaky())

    def test_is_counted_and_left_alone(self):
        before = self.read("third_party/lib/Lib.cpp")
        run = self.audit(FAULTS_ONLY, "--fix", status=1)
        self.assertEqual(run.warnings(EARLY_RETURN), [("a.cpp", "fence")])
        self.assertIn("1 more in other people's code, which --third-party shows", run.text)
        self.assertEqual(self.read("third_party/lib/Lib.cpp"), before)

    def test_is_shown_if_asked_for(self):
        for argument in ("--third-party", "third_party/lib", "--header-filter=third_party"):
            run = self.audit(argument, status=1)
            self.assertIn(("Lib.cpp", "theirs"), run.warnings(EARLY_RETURN))

    def test_a_copied_back_end_is_such_code(self):
        self.write("include/imgui/imgui_impl_dx12.cpp", INCLUDE + leaky("Copied", "copied"))
        self.write("include/imgui/Layer.cpp", INCLUDE + leaky("Layer", "own"))
        self.write_database()
        found = self.audit(status=1).warnings(EARLY_RETURN)
        self.assertEqual(found, [("a.cpp", "fence"), ("Layer.cpp", "own")])

    def test_a_submodule_is_such_code(self):
        self.write("libs/gfx/Gfx.cpp", INCLUDE + leaky("Gfx"))
        self.write(".gitmodules", '[submodule "gfx"]\n\tpath = libs/gfx\n')
        self.write_database()
        self.assertEqual(self.audit(status=1).warnings(EARLY_RETURN), [("a.cpp", "fence")])
