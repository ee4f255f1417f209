/* The helpers that go with newer-d3d12.h, for parsing only. */
#ifndef D3D12_TIDY_NEWER_D3DX12_H
#define D3D12_TIDY_NEWER_D3DX12_H
#include <d3d12-tidy/newer-d3d12.h>
#if D3D12_SDK_VERSION == 606 && defined(__cplusplus) && !defined(CINTERFACE)

#define D3D12_TIDY_HELPER(Name)                                                \
  struct CD3DX12_##Name : D3D12_##Name {                                       \
    CD3DX12_##Name() = default;                                                \
    template <class... A> explicit CD3DX12_##Name(const A &...) {}             \
    template <class... A> void Init(const A &...) {}                           \
  };
D3D12_TIDY_HELPER(RASTERIZER_DESC1)
D3D12_TIDY_HELPER(RASTERIZER_DESC2)
D3D12_TIDY_HELPER(STATIC_SAMPLER_DESC1)

typedef CD3DX12_PIPELINE_STATE_STREAM_SUBOBJECT<
    CD3DX12_RASTERIZER_DESC1, D3D12_PIPELINE_STATE_SUBOBJECT_TYPE_RASTERIZER1,
    CD3DX12_DEFAULT>
    CD3DX12_PIPELINE_STATE_STREAM_RASTERIZER1;
typedef CD3DX12_PIPELINE_STATE_STREAM_SUBOBJECT<
    CD3DX12_RASTERIZER_DESC2, D3D12_PIPELINE_STATE_SUBOBJECT_TYPE_RASTERIZER2,
    CD3DX12_DEFAULT>
    CD3DX12_PIPELINE_STATE_STREAM_RASTERIZER2;

typedef CD3DX12_PIPELINE_STATE_STREAM3 CD3DX12_PIPELINE_STATE_STREAM4,
    CD3DX12_PIPELINE_STATE_STREAM5;

#define D3D12_TIDY_VIEW(Name)                                                  \
  template <class... A> static Self Name(const A &...) { return {}; }
#define D3D12_TIDY_VIEWS                                                       \
  D3D12_TIDY_VIEW(RawBuffer)                                                   \
  D3D12_TIDY_VIEW(StructuredBuffer)                                            \
  D3D12_TIDY_VIEW(Tex1D)                                                       \
  D3D12_TIDY_VIEW(Tex1DArray)                                                  \
  D3D12_TIDY_VIEW(Tex2D)                                                       \
  D3D12_TIDY_VIEW(Tex2DArray)                                                  \
  D3D12_TIDY_VIEW(Tex2DMS)                                                     \
  D3D12_TIDY_VIEW(Tex2DMSArray)                                                \
  D3D12_TIDY_VIEW(Tex3D)                                                       \
  D3D12_TIDY_VIEW(TypedBuffer)
struct CD3DX12_SHADER_RESOURCE_VIEW_DESC : D3D12_SHADER_RESOURCE_VIEW_DESC {
  typedef CD3DX12_SHADER_RESOURCE_VIEW_DESC Self;
  D3D12_TIDY_VIEWS
  D3D12_TIDY_VIEW(RaytracingAccelStruct)
  D3D12_TIDY_VIEW(TexCube)
  D3D12_TIDY_VIEW(TexCubeArray)
};
struct CD3DX12_UNORDERED_ACCESS_VIEW_DESC : D3D12_UNORDERED_ACCESS_VIEW_DESC {
  typedef CD3DX12_UNORDERED_ACCESS_VIEW_DESC Self;
  D3D12_TIDY_VIEWS
};

template <class T> T D3DX12Align(T value, T alignment) {
  return (value + alignment - 1) & ~(alignment - 1);
}

#ifndef D3DX12_NO_STATE_OBJECT_HELPERS
/* The base of all subobjects is private, so these derive from a simple one. */
struct CD3DX12_WORK_GRAPH_SUBOBJECT : CD3DX12_NODE_MASK_SUBOBJECT {
  using CD3DX12_NODE_MASK_SUBOBJECT::CD3DX12_NODE_MASK_SUBOBJECT;
  void AddEntrypoint(D3D12_NODE_ID);
  void Finalize();
  void IncludeAllAvailableNodes();
  void SetProgramName(LPCWSTR);
};
struct CD3DX12_GENERIC_PROGRAM_SUBOBJECT : CD3DX12_NODE_MASK_SUBOBJECT {
  using CD3DX12_NODE_MASK_SUBOBJECT::CD3DX12_NODE_MASK_SUBOBJECT;
  void AddExport(LPCWSTR);
  void AddSubobject(const D3D12_STATE_SUBOBJECT &);
  void SetProgramName(LPCWSTR);
};
#endif

#endif
#endif
