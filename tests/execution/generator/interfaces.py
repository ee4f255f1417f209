"""The interfaces of fakes/FakeD3D12.h that generated code holds."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Interface:
    name: str
    stems: tuple[str, ...]
    """What people call such a variable."""
    creator: str = ""
    """The device's method that makes one."""
    scene_field: str = ""


RESOURCE = Interface(
    "ID3D12Resource",
    ("texture", "staging", "vertices", "readback"),
    "CreateCommittedResource",
    "resource",
)
HEAP = Interface("ID3D12DescriptorHeap", ("srvHeap", "rtvHeap"), "CreateDescriptorHeap", "heap")
FENCE = Interface("ID3D12Fence", ("frameFence", "copyFence"), "CreateFence", "fence")
PIPELINE = Interface(
    "ID3D12PipelineState", ("blitPso", "meshPso"), "CreateGraphicsPipelineState", "pipeline"
)
LIST = Interface("ID3D12GraphicsCommandList", ("list", "copyList"), "CreateCommandList")
RESOURCE1 = Interface("ID3D12Resource1", ("newer", "extended"))
DEVICE1 = Interface("ID3D12Device1", ("device1",))
BLOB = Interface("ID3DBlob", ("signature", "bytecode"))
ERRORS = Interface("ID3DBlob", ("errors", "messages"))
ADAPTER = Interface("IDXGIAdapter1", ("adapter",))

CREATABLE = (RESOURCE, RESOURCE, HEAP, FENCE, PIPELINE)
