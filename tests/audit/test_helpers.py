"""Helpers that depart from COM's conventions are judged alike in the same file and in another."""

from project import FAULTS_ONLY, ProjectTest

PRELUDE = "#include <cstdlib>\nusing F = ID3D12Fence;\nF *kept;\n"
CALLER = """void Load(ID3D12Device *d) {
  F *p = nullptr;
  if (FAILED(d->CreateFence("f", IID_PPV_ARGS(&p))))
    return;
  BODY
}"""

# Each helper's declaration and body, a correct use of it, and a faulty one.
HELPERS = {
    "returns its argument": (
        "F *Named(F *p)",
        "Bind(p); return p;",
        "Named(p)->Release();",
        "Named(p);",
    ),
    "tests for null": (
        "bool Valid(F *p)",
        "return p != nullptr;",
        "if (!Valid(p)) return; p->Release();",
        "if (Valid(p)) return; p->Release();",
    ),
    "fills only what is empty": (
        "HRESULT Ensure(ID3D12Device *d, F **out)",
        'return *out ? S_OK : d->CreateFence("f", IID_PPV_ARGS(out));',
        "Ensure(d, &p); p->Release();",
        "if (Supported()) return; Ensure(d, &p); p->Release();",
    ),
    "only reads an array": (
        "HRESULT BindAll(F **all, int n)",
        "while (n--) Bind(all[n]); return S_OK;",
        "BindAll(&p, 1); p->Release();",
        "if (Supported()) return; BindAll(&p, 1); p->Release();",
    ),
    "keeps the object alive": (
        "void Keep(F *p)",
        "p->AddRef(); if (kept) kept->Release(); kept = p;",
        "Keep(p); p->Release(); Bind(p);",
        "Keep(p);",
    ),
    "ends the program": (
        "void Fatal()",
        "std::abort();",
        "if (!Supported()) { p->Release(); Fatal(); } p->Release();",
        "if (!Supported()) Fatal();",
    ),
    "throws": (
        "void Fail(const char *why)",
        "throw why;",
        'if (!Supported()) { p->Release(); Fail(""); } p->Release();',
        'if (!Supported()) Fail(""); p->Release();',
    ),
}


class Helpers(ProjectTest):
    def check(self, head, body, use, status):
        helper = f"{PRELUDE}{head} {{ {body} }}\n"
        caller = CALLER.replace("BODY", use)
        self.create(a=helper + caller, b="")
        self.audit(FAULTS_ONLY, status=status)
        self.create(a=helper, b=f"using F = ID3D12Fence;\n{head};\n{caller}")
        self.audit(FAULTS_ONLY, status=status)

    def test_correct_use(self):
        for name, (head, body, correct, _) in HELPERS.items():
            with self.subTest(name):
                self.check(head, body, correct, status=0)

    def test_faulty_use(self):
        for name, (head, body, _, faulty) in HELPERS.items():
            with self.subTest(name):
                self.check(head, body, faulty, status=1)
