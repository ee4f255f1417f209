"""A field that one file fills, and another releases without naming it."""

from project import INCLUDE, MISSING_RELEASE, ProjectTest

HEADER = """#include <vector>
using Fence = ID3D12Fence;
struct Frame {
  Fence *fence = nullptr;
  void Init(ID3D12Device *device);
  MEMBERS
};
"""
INIT = 'void Frame::Init(ID3D12Device *d) { d->CreateFence("f", IID_PPV_ARGS(&fence)); }'
GETTER = "Fence *Frame::Get() { return fence; }"

# The members that each way needs, and its files. END is what becomes of the pointer.
WAYS = {
    "a getter": ("Fence *Get();", GETTER, "void F(Frame &f) { END(f.Get()); }"),
    "two getters": (
        "Fence *Get(), *Outer();",
        GETTER,
        "Fence *Frame::Outer() { return Get(); }",
        "void F(Frame &f) { Fence *p = f.Outer(); END(p); }",
    ),
    "a virtual getter": (
        "virtual Fence *Get() { return fence; }",
        "void F(Frame &f) { END(f.Get()); }",
    ),
    "a getter and another field": (
        "Fence *Get(); struct Pass { Fence *copy; ~Pass(); };",
        GETTER,
        "void F(Frame &f, Frame::Pass &p) { p.copy = f.Get(); }",
        "Frame::Pass::~Pass() { END(copy); }",
    ),
    "a virtual method": (
        "virtual void Done(int, Fence *);",
        "void Frame::Done(int, Fence *p) { END(p); }",
        "void F(Frame &f) { Fence *p = f.fence; f.Done(1, p); }",
    ),
    "an array": (
        "static void Done(Fence *const *all, int count);",
        "void Frame::Done(Fence *const *all, int n) { while (n--) END(all[n]); }",
        "void F(Frame &f) { Fence *all[] = {f.fence}; Frame::Done(all, 1); }",
    ),
}


class HandOvers(ProjectTest):
    def create_frame(self, members, *sources, end="", init=INIT):
        for old in self.root.glob("*.cpp"):
            old.unlink()
        self.write("Frame.h", INCLUDE + HEADER.replace("MEMBERS", members))
        for number, text in enumerate((init, *sources)):
            self.write(f"{number}.cpp", f'#include "Frame.h"\n#define END(p) {end}\n{text}\n')
        self.write_database()

    def assert_left_alone(self):
        """With a smart pointer, the object would be released twice."""
        run = self.audit("--fix", status=1)
        self.assertEqual(run.warnings(MISSING_RELEASE), [])
        self.assertIn("no fix offered: 'fence'", run.text)
        self.assertIn("Fence *fence", self.read("Frame.h"))

    def test_released_at_the_far_end(self):
        for name, way in WAYS.items():
            with self.subTest(name):
                self.create_frame(*way, end="(p)->Release()")
                self.assert_left_alone()

    def test_only_used_at_the_far_end(self):
        for name, way in WAYS.items():
            with self.subTest(name):
                self.create_frame(*way, end="Bind(p)")
                run = self.audit("--fix", status=1)
                self.assertEqual(run.warnings(MISSING_RELEASE), [("0.cpp", "fence")])
                if name in ("a getter and another field", "a virtual method"):
                    self.assertIn("'fence' leaks and is lent out", run.text)
                else:
                    self.assertRegex(self.read("Frame.h"), r"ComPtr<Fence> fence")

    def test_registered_as_it_is_made(self):
        self.create_frame(
            "static void Own(Fence *);",
            "static std::vector<Fence *> all; void Frame::Own(Fence *p) { all.push_back(p); }"
            "void End() { for (Fence *p : all) p->Release(); }",
            init=INIT.replace("); }", "); Own(fence); }"),
        )
        self.assert_left_alone()

    def test_a_file_that_does_not_parse_may_call_the_getter(self):
        self.create_frame("Fence *Get();", GETTER, "void F(Frame &f) { f.Get()->Release(); oops }")
        self.assertEqual(self.audit("--fix", status=2).warnings(MISSING_RELEASE), [])
        self.assertIn("Fence *fence", self.read("Frame.h"))

    def test_a_structured_binding(self):
        self.create_frame("", "void F(Frame &f) { auto &[p] = f; p->Release(); }")
        self.assert_left_alone()


class Handles(ProjectTest):
    HEADER = """HANDLE CreateEvent(void *, BOOL, BOOL, const char *); BOOL CloseHandle(HANDLE);
struct ID3D12Device2 : IUnknown { virtual HRESULT CreateSharedHandle(IUnknown *, HANDLE *) = 0; };
using Device = ID3D12Device2;
struct Native { void *pointer; Native(void *p) : pointer(p) {} };
struct Frame { HANDLE handle; void Init(Device *d); HANDLE Get(); Native Wrap(); };
"""
    EVENT = "void Frame::Init(Device *) { handle = CreateEvent(nullptr, 0, 0, nullptr); }"
    SHARED = "void Frame::Init(Device *d) { d->CreateSharedHandle(d, &handle); }"
    GETTER = "HANDLE Frame::Get() { return handle; }"

    def check(self, *sources, leaks):
        self.write("Frame.h", self.HEADER)
        self.create(**{str(n): f'#include "Frame.h"\n{text}\n' for n, text in enumerate(sources)})
        run = self.audit(status=int(leaks))
        self.assertEqual(run.warnings("d3d12-handle-leak"), [("0.cpp", "handle")] * leaks)

    def test_an_event_that_callers_only_wait_for(self):
        wait = "void F(Frame &f) { WaitForSingleObject(f.Get(), 1); }"
        self.check(self.EVENT, self.GETTER, wait, leaks=True)

    def test_an_event_that_a_caller_closes(self):
        close = "void F(Frame &f) { CloseHandle(f.Get()); }"
        self.check(self.EVENT, self.GETTER, close, leaks=False)

    def test_a_shared_handle_that_nobody_can_get(self):
        self.check(self.SHARED, leaks=True)

    def test_a_shared_handle_is_the_applications_to_close(self):
        self.check(self.SHARED, self.GETTER, leaks=False)

    def test_a_wrapped_handle_is_not_followed(self):
        self.check(self.EVENT, "Native Frame::Wrap() { return handle; }", leaks=False)
