"""A local that goes to a function of another file, for which no one summary holds."""

from project import FAULTS_ONLY, INCLUDE, MISSING_RELEASE, ProjectTest

CALLER = """void Load(ID3D12Device *device, Sink &sink) {
  Fence *fence = nullptr;
  if (FAILED(device->CreateFence("f", IID_PPV_ARGS(&fence))))
    return;
  CALL;
}"""

# The members that each way needs, its call, and its files. END is what becomes of the pointer.
WAYS = {
    "an override": (
        "virtual void Put(int, Fence *) = 0;",
        "sink.Put(1, fence)",
        "struct Real : Sink { void Put(int, Fence *p) override { END(p); } } real;",
    ),
    "an override and a third file": (
        "virtual void Put(Fence *); static void Pass(Fence *);",
        "sink.Put(fence)",
        "void Sink::Put(Fence *p) { Pass(p); }",
        "void Sink::Pass(Fence *p) { END(p); }",
    ),
    "a function pointer": (
        "void (*put)(Fence *); static void Put(Fence *);",
        "sink.put(fence)",
        "void Set(Sink &s) { s.put = Sink::Put; }",
        "void Sink::Put(Fence *p) { END(p); }",
    ),
    "an array": (
        "static void Put(Fence *const *all, int count);",
        "Fence *all[] = {fence}; Sink::Put(all, 1)",
        "void Sink::Put(Fence *const *all, int n) { while (n--) END(all[n]); }",
    ),
    "an explicit instantiation": (
        "template <class T> void Put(T *);",
        "sink.Put(fence)",
        "template <class T> void Sink::Put(T *p) { END(p); } template void Sink::Put(Fence *);",
    ),
    "one of two programs' definitions": (
        "void Put(Fence *);",
        "sink.Put(fence)",
        "void Sink::Put(Fence *p) { END(p); }",
        "void Sink::Put(Fence *p) { Bind(p); }",
    ),
}
PLAIN = ("void Put(Fence *);", "sink.Put(fence)")


class Doubts(ProjectTest):
    def create_sink(self, members, call, *sources, end=""):
        for old in self.root.glob("*.cpp"):
            old.unlink()
        self.write("Sink.h", f"{INCLUDE}using Fence = ID3D12Fence;\nstruct Sink {{ {members} }};\n")
        for number, text in enumerate((CALLER.replace("CALL", call), *sources)):
            self.write(f"{number}.cpp", f'#include "Sink.h"\n#define END(p) {end}\n{text}\n')
        self.write_database()

    def test_taken_over(self):
        for name, way in WAYS.items():
            with self.subTest(name):
                self.create_sink(*way, end="(p)->Release()")
                self.assertEqual(self.audit("--fix", status=1).warnings(MISSING_RELEASE), [])
                self.assertIn("fence.Detach()", self.read("0.cpp"))

    def test_only_borrowed(self):
        for name, way in WAYS.items():
            with self.subTest(name):
                self.create_sink(*way, end="Bind(p)")
                run = self.audit("--fix", status=1)
                self.assertEqual(run.warnings(MISSING_RELEASE), [("0.cpp", "fence")])

    def test_only_borrowed_and_then_released_on_one_path(self):
        for name, (members, call, *sources) in WAYS.items():
            with self.subTest(name):
                call += "; if (Pending()) return; fence->Release()"
                self.create_sink(members, call, *sources, end="Bind(p)")
                self.audit("--fix", status=1)
                self.assertIn("fence.Get()", self.read("0.cpp"))

    def test_a_changed_override_is_not_answered_from_the_cache(self):
        arguments = (FAULTS_ONLY, "--cache", str(self.scratch / "cache"))
        self.create_sink(*WAYS["an override"], end="(p)->Release()")
        self.audit(*arguments, status=0)
        self.assertEqual(self.audit(*arguments, "--verbose", status=0).parses[1:], (0, 0))
        self.write("1.cpp", self.read("1.cpp").replace("(p)->Release()", "Bind(p)"))
        self.audit(*arguments, status=1)

    def test_one_programs_release_is_not_blamed_on_another(self):
        members, call, *sources = WAYS["one of two programs' definitions"]
        self.create_sink(members, f"{call}; fence->Release()", *sources, end="(p)->Release()")
        self.audit(FAULTS_ONLY, status=0)

    def test_defined_in_a_file_that_does_not_parse(self):
        self.create_sink(*PLAIN, "void Sink::Put(Fence *p) { oops(p); }")
        self.assertEqual(self.audit("--fix", status=2).warnings(MISSING_RELEASE), [])
        self.assertIn("Fence *fence", self.read("0.cpp"))

    def test_only_called_in_a_file_that_does_not_parse(self):
        self.create_sink(
            *PLAIN, "void Sink::Put(Fence *) {}", "void F(Sink &s) { s.Put(nullptr); oops }"
        )
        self.assertEqual(self.audit(status=2).warnings(MISSING_RELEASE), [("0.cpp", "fence")])
