"""Code and commands written for MSVC, parsed on Linux."""

import json

from project import EARLY_RETURN, ProjectTest

LEAK = """
bool Load(ID3D12Device5 *device, bool stop) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
    return false;
  if (stop)
    return false;
  fence->Release();
  return true;
}
"""

HABITS = r"""
#include <D3Dcompiler.h>
#include <DXGI1_6.h>
#include <d3d12shader.h>
#include <directx/d3dx12.h>
#include <dxgidebug.h>
#include <intrin.h>
#include <vector>
#include <wrl.h>
#define WIDE(x) L#x
constexpr auto Flags = D3D12_HEAP_FLAG_SHARED | D3D12_HEAP_FLAG_DENY_BUFFERS;
template <class T> void Lax(std::vector<T> &v) { std::vector<T>::iterator i; Later(i); }
struct Handles { Microsoft::WRL::Wrappers::FileHandle file; _Maybenull_ IDXGIInfoQueue *queue; };
void Habits(ID3D12Resource *resource, ID3D12GraphicsCommandList *list) {
  D3D12_RESOURCE_DESC forMsvc = resource->GetDesc(), forMinGW;
  resource->GetDesc(&forMinGW);
  list->ResourceBarrier(1, &CD3DX12_RESOURCE_BARRIER::UAV(resource));
  resource->SetName(WIDE(name));
  char text[8];
  sprintf_s(text, "%f", std::floorf(max(1, min(2.f, forMsvc.Width))));
  UNREFERENCED_PARAMETER(Flags);
  (void)_uuidof(ID3D12Fence);
  DXGIDeclareAdapterRemovalSupport();
}
"""

NEWER = """
#include <d3dx12.h>
void Newer(ID3D12Device15 *device, ID3D12GraphicsCommandList10 *list, ID3D12Resource *texture) {
  D3D12_FEATURE_DATA_D3D12_OPTIONS22 options;
  device->CheckFeatureSupport(D3D12_FEATURE_D3D12_OPTIONS22, &options, sizeof(options));
  const auto view = CD3DX12_SHADER_RESOURCE_VIEW_DESC::Tex2D(DXGI_FORMAT_A4B4G4R4_UNORM);
  device->CreateShaderResourceView(texture, &view, {});
  const D3D12_BARRIER_GROUP group{D3D12_BARRIER_TYPE_TEXTURE};
  list->Barrier(1, &group);
  CD3DX12_STATE_OBJECT_DESC graph(D3D12_STATE_OBJECT_TYPE_EXECUTABLE);
  graph.CreateSubobject<CD3DX12_WORK_GRAPH_SUBOBJECT>()->IncludeAllAvailableNodes();
  CD3DX12_PIPELINE_STATE_STREAM_RASTERIZER2 rasterizer;
  D3D12_RAYTRACING_OPACITY_MICROMAP_ARRAY_DESC micromaps{};
}
"""

LIBRARY = """
#include <memory>
#include <vector>
struct Pool final { int size; void operator()(int *); };
static_assert(sizeof(std::unique_ptr<int>) == sizeof(int *), "");
size_t Library(Pool &pool, std::unique_ptr<FILE, int (*)(FILE *)> file, std::vector<int> &all) {
  std::unique_ptr<int, Pool &> lent(nullptr, pool), moved = std::move(lent);
  std::unique_ptr<int, Pool> first, second;
  first.swap(second);
  std::shared_ptr<int> shared = std::make_unique<int>(first.get_deleter().size);
  int some[3];
  return std::size(some) + std::size(all) + std::empty(all) + *std::data(some);
}
"""


class WindowsTest(ProjectTest):
    def write_commands(self, commands):
        entries = [{"directory": ".", "file": f, "command": c} for f, c in commands.items()]
        self.write("compile_commands.json", json.dumps(entries))

    def windows(self, *arguments, status):
        return self.audit("--windows-headers", *arguments, status=status)

    def assert_parses(self, text, *flags, name="a.cpp"):
        self.write(name, text)
        self.assertIn("1 file analysed", self.windows(name, "--", *flags, status=0).text)


class WindowsHeaders(WindowsTest):
    def test_habits_of_msvc_code(self):
        self.write(
            "Include/Gfx/Common.h", "#pragma once\n#include <Windows.h>\n#include <D3D12.h>\n"
        )
        self.write("a.cpp", '#include "include\\gfx\\COMMON.h"\n' + HABITS + LEAK)
        run = self.audit("--fix", "a.cpp", "--", "-std=c++14", status=1)
        self.assertEqual(run.warnings(EARLY_RETURN), [("a.cpp", "fence")])
        self.assertIn("ComPtr<ID3D12Fence> fence", self.read("a.cpp"))

    def test_newer_direct3d(self):
        self.assert_parses(NEWER)

    def test_the_library_in_cxx14_and_cxx20(self):
        for standard in ("c++14", "c++20"):
            self.assert_parses(LIBRARY, f"-std={standard}")

    def test_one_header_under_two_spellings(self):
        self.write("Load.h", f"#pragma once\n#include <d3d12.h>\ninline {LEAK}")
        self.write("a.cpp", '#include "load.h"\n#include "LOAD.H"\n')
        self.write("b.cpp", '#include "Load.h"\n')
        run = self.audit("--windows-headers", "--verbose", "a.cpp", "b.cpp", "--", status=1)
        self.assertEqual(run.warnings(EARLY_RETURN), [("Load.h", "fence")])
        self.assertEqual(run.parses, (0, 2, 0))

    def test_cl_commands(self):
        self.write("third party/inc/Forced.h", "#define FORCED\n")
        self.write("src/pch.h", "#pragma once\n")
        self.write(
            "flags.rsp", '/I "third party\\inc"\r\n/FIforced.h /DTEXT=\\"a\\"'.encode("utf-16")
        )
        demands = '#include "pch.h"\n#ifndef FORCED\n#error\n#endif\nchar text[] = TEXT;\n'
        for name, standard in (("a", 201402), ("b", 201703), ("c", 202002)):
            self.write(
                f"src/{name}.cpp", f"{demands}static_assert(__cplusplus == {standard}, TEXT);\n"
            )
        self.write("src/d.c", f"{demands}int class = _DEBUG;\n")
        flags = "/nologo /W4 /WX /EHsc /MP /Zi @flags.rsp /Yupch.h /Fpx64\\p.pch /Fo: x64\\ /c"
        self.write_commands(
            {
                "src\\a.cpp": f'"C:\\Program Files\\MSVC\\CL.exe" {flags} src\\a.cpp',
                "src/b.cpp": f"cl {flags} /std:c++17 /Ycpch.h src/b.cpp /link /DEBUG",
                "src/c.cpp": f"clang-cl-22 {flags} -std:c++20 -- src/c.cpp",
                "src/d.c": f"cl.exe {flags} /MDd /std:c++20 src/d.c",
                "app.rc": "rc.exe app.rc",
            }
        )
        self.assertIn("4 files analysed", self.audit("--windows-headers", status=0).text)

    def test_a_header_that_nobody_supplied_is_named(self):
        self.write("a.cpp", "#include <afxwin.h>\n")
        run = self.audit("--windows-headers", "a.cpp", "--", status=2)
        self.assertIn("afxwin.h, included by a.cpp:1", run.text)
