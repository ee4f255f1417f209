"""Visual Studio projects whose sources show, by leaking, how they were compiled."""

from collections.abc import Iterable

from project import FAULTS_ONLY, MISSING_RELEASE, ProjectTest, Run

# The real headers would take most of the time.
PRELUDE = """
typedef long HRESULT;
struct _GUID {};
struct IUnknown { virtual unsigned AddRef() = 0; virtual unsigned Release() = 0; };
struct ID3D12Fence : IUnknown {};
struct ID3D12Device : IUnknown { virtual HRESULT CreateFence(const _GUID &, void **fence) = 0; };
struct NoDevice { void CreateFence(const _GUID &, void **) {} };
template <bool> struct DeviceIf { typedef ID3D12Device Type; };
template <> struct DeviceIf<false> { typedef NoDevice Type; };
"""


def leak(name: str, condition: str = "true") -> str:
    """A function that leaks if the constant expression holds."""
    return f"""void Leak_{name}(DeviceIf<({condition})>::Type *device) {{
  ID3D12Fence *{name} = 0;
  device->CreateFence(_GUID(), (void **)&{name});
}}
"""


def probe(**conditions: str) -> str:
    """A source that leaks 'read', and each name whose preprocessor condition holds."""
    guarded = (f"#if {text}\n{leak(name)}#endif\n" for name, text in conditions.items())
    return PRELUDE + leak("read") + "".join(guarded)


def project(body: str, settings: str = "", configurations: Iterable[str] = ("Debug|x64",)) -> str:
    declared = "".join(f'<ProjectConfiguration Include="{name}"/>' for name in configurations)
    return rf"""<?xml version="1.0" encoding="utf-8"?>
<Project xmlns="http://schemas.microsoft.com/developer/msbuild/2003">
  <ItemGroup>{declared}</ItemGroup>
  <Import Project="$(VCTargetsPath)\Microsoft.Cpp.Default.props"/>
  <PropertyGroup>{settings}</PropertyGroup>
  <Import Project="$(VCTargetsPath)\Microsoft.Cpp.props"/>
  {body}
  <Import Project="$(VCTargetsPath)\Microsoft.Cpp.targets"/>
</Project>
"""


def compiles(name: str, metadata: str = "") -> str:
    return f'<ItemGroup><ClCompile Include="{name}">{metadata}</ClCompile></ItemGroup>'


class StudioTest(ProjectTest):
    def open(self, path: str, *arguments: str, status: int = 1) -> Run:
        return self.audit(FAULTS_ONLY, "-p", path, *arguments, status=status)

    def leaks(self, run: Run) -> dict[str, set[str]]:
        """The leaked names, by the name of the file."""
        found: dict[str, set[str]] = {}
        for file, name in run.warnings(MISSING_RELEASE):
            found.setdefault(file, set()).add(name)
        return found
