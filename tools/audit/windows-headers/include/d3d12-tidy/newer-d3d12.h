/* The common parts of what Direct3D 12 has gained since version 606, which
   Debian 12 ships, for parsing only. Any other version is left as it is. */
#ifndef D3D12_TIDY_NEWER_D3D12_H
#define D3D12_TIDY_NEWER_D3D12_H
#if D3D12_SDK_VERSION == 606 && defined(__cplusplus) && !defined(CINTERFACE)

static const D3D12_FEATURE D3D12_FEATURE_D3D12_OPTIONS16 = (D3D12_FEATURE)45,
                           D3D12_FEATURE_D3D12_OPTIONS17 = (D3D12_FEATURE)46,
                           D3D12_FEATURE_D3D12_OPTIONS18 = (D3D12_FEATURE)47,
                           D3D12_FEATURE_D3D12_OPTIONS19 = (D3D12_FEATURE)48,
                           D3D12_FEATURE_D3D12_OPTIONS20 = (D3D12_FEATURE)49,
                           D3D12_FEATURE_D3D12_OPTIONS21 = (D3D12_FEATURE)53,
                           D3D12_FEATURE_D3D12_TIGHT_ALIGNMENT =
                               (D3D12_FEATURE)54;
static const D3D_SHADER_MODEL D3D_SHADER_MODEL_NONE = (D3D_SHADER_MODEL)0,
                              D3D_SHADER_MODEL_6_9 = (D3D_SHADER_MODEL)0x69;
static const D3D_ROOT_SIGNATURE_VERSION D3D_ROOT_SIGNATURE_VERSION_1_2 =
    (D3D_ROOT_SIGNATURE_VERSION)3;
static const D3D12_BARRIER_SYNC D3D12_BARRIER_SYNC_INDEX_INPUT =
    (D3D12_BARRIER_SYNC)4;
static const D3D12_HEAP_TYPE D3D12_HEAP_TYPE_GPU_UPLOAD = (D3D12_HEAP_TYPE)5;
static const D3D12_PIPELINE_STATE_FLAGS
    D3D12_PIPELINE_STATE_FLAG_DYNAMIC_DEPTH_BIAS =
        (D3D12_PIPELINE_STATE_FLAGS)4,
    D3D12_PIPELINE_STATE_FLAG_DYNAMIC_INDEX_BUFFER_STRIP_CUT =
        (D3D12_PIPELINE_STATE_FLAGS)8;
static const D3D12_RAYTRACING_TIER D3D12_RAYTRACING_TIER_1_2 =
    (D3D12_RAYTRACING_TIER)12;
static const D3D12_RESOURCE_FLAGS D3D12_RESOURCE_FLAG_USE_TIGHT_ALIGNMENT =
    (D3D12_RESOURCE_FLAGS)0x400;
static const D3D12_STATE_OBJECT_TYPE D3D12_STATE_OBJECT_TYPE_EXECUTABLE =
    (D3D12_STATE_OBJECT_TYPE)4;

enum D3D12_EXECUTE_INDIRECT_TIER {
  D3D12_EXECUTE_INDIRECT_TIER_1_0 = 10,
  D3D12_EXECUTE_INDIRECT_TIER_1_1
};
enum D3D12_RECREATE_AT_TIER {
  D3D12_RECREATE_AT_TIER_NOT_SUPPORTED,
  D3D12_RECREATE_AT_TIER_1
};
enum D3D12_TIGHT_ALIGNMENT_TIER {
  D3D12_TIGHT_ALIGNMENT_TIER_NOT_SUPPORTED,
  D3D12_TIGHT_ALIGNMENT_TIER_1
};
enum D3D12_WORK_GRAPHS_TIER {
  D3D12_WORK_GRAPHS_TIER_NOT_SUPPORTED,
  D3D12_WORK_GRAPHS_TIER_1_0 = 10
};

struct D3D12_FEATURE_DATA_D3D12_OPTIONS16 {
  BOOL DynamicDepthBiasSupported, GPUUploadHeapSupported;
};
struct D3D12_FEATURE_DATA_D3D12_OPTIONS17 {
  BOOL NonNormalizedCoordinateSamplersSupported,
      ManualWriteTrackingResourceSupported;
};
struct D3D12_FEATURE_DATA_D3D12_OPTIONS18 {
  BOOL RenderPassesValid;
};
struct D3D12_FEATURE_DATA_D3D12_OPTIONS19 {
  BOOL MismatchingOutputDimensionsSupported;
  UINT SupportedSampleCountsWithNoOutputs;
  BOOL PointSamplingAddressesNeverRoundUp, RasterizerDesc2Supported,
      NarrowQuadrilateralLinesSupported, AnisoFilterWithPointMipSupported;
  UINT MaxSamplerDescriptorHeapSize,
      MaxSamplerDescriptorHeapSizeWithStaticSamplers, MaxViewDescriptorHeapSize;
  BOOL ComputeOnlyCustomHeapSupported;
};
struct D3D12_FEATURE_DATA_D3D12_OPTIONS20 {
  BOOL ComputeOnlyWriteWatchSupported;
  D3D12_RECREATE_AT_TIER RecreateAtTier;
};
struct D3D12_FEATURE_DATA_D3D12_OPTIONS21 {
  D3D12_WORK_GRAPHS_TIER WorkGraphsTier;
  D3D12_EXECUTE_INDIRECT_TIER ExecuteIndirectTier;
  BOOL SampleCmpGradientAndBiasSupported, ExtendedCommandInfoSupported;
};
struct D3D12_FEATURE_DATA_TIGHT_ALIGNMENT {
  D3D12_TIGHT_ALIGNMENT_TIER SupportTier;
};

/* Work graphs. */
enum D3D12_DISPATCH_MODE {
  D3D12_DISPATCH_MODE_NODE_CPU_INPUT,
  D3D12_DISPATCH_MODE_NODE_GPU_INPUT,
  D3D12_DISPATCH_MODE_MULTI_NODE_CPU_INPUT,
  D3D12_DISPATCH_MODE_MULTI_NODE_GPU_INPUT
};
enum D3D12_PROGRAM_TYPE {
  D3D12_PROGRAM_TYPE_GENERIC_PIPELINE = 1,
  D3D12_PROGRAM_TYPE_RAYTRACING_PIPELINE = 4,
  D3D12_PROGRAM_TYPE_WORK_GRAPH
};
enum D3D12_SET_WORK_GRAPH_FLAGS {
  D3D12_SET_WORK_GRAPH_FLAG_NONE,
  D3D12_SET_WORK_GRAPH_FLAG_INITIALIZE
};
DEFINE_ENUM_FLAG_OPERATORS(D3D12_SET_WORK_GRAPH_FLAGS)

struct D3D12_NODE_ID {
  LPCWSTR Name;
  UINT ArrayIndex;
};
struct D3D12_PROGRAM_IDENTIFIER {
  UINT64 OpaqueData[4];
};
struct D3D12_SET_GENERIC_PIPELINE_DESC {
  D3D12_PROGRAM_IDENTIFIER ProgramIdentifier;
};
struct D3D12_SET_WORK_GRAPH_DESC {
  D3D12_PROGRAM_IDENTIFIER ProgramIdentifier;
  D3D12_SET_WORK_GRAPH_FLAGS Flags;
  D3D12_GPU_VIRTUAL_ADDRESS_RANGE BackingMemory;
  D3D12_GPU_VIRTUAL_ADDRESS_RANGE_AND_STRIDE NodeLocalRootArgumentsTable;
};
struct D3D12_SET_PROGRAM_DESC {
  D3D12_PROGRAM_TYPE Type;
  union {
    D3D12_SET_GENERIC_PIPELINE_DESC GenericPipeline, RaytracingPipeline;
    D3D12_SET_WORK_GRAPH_DESC WorkGraph;
  };
};
struct D3D12_NODE_CPU_INPUT {
  UINT EntrypointIndex, NumRecords;
  const void *pRecords;
  UINT64 RecordStrideInBytes;
};
struct D3D12_NODE_GPU_INPUT {
  UINT EntrypointIndex, NumRecords;
  D3D12_GPU_VIRTUAL_ADDRESS_AND_STRIDE Records;
};
struct D3D12_MULTI_NODE_CPU_INPUT {
  UINT NumNodeInputs;
  const D3D12_NODE_CPU_INPUT *pNodeInputs;
  UINT64 NodeInputStrideInBytes;
};
struct D3D12_MULTI_NODE_GPU_INPUT {
  UINT NumNodeInputs;
  D3D12_GPU_VIRTUAL_ADDRESS_AND_STRIDE NodeInputs;
};
struct D3D12_DISPATCH_GRAPH_DESC {
  D3D12_DISPATCH_MODE Mode;
  union {
    D3D12_NODE_CPU_INPUT NodeCPUInput;
    D3D12_GPU_VIRTUAL_ADDRESS NodeGPUInput, MultiNodeGPUInput;
    D3D12_MULTI_NODE_CPU_INPUT MultiNodeCPUInput;
  };
};
struct D3D12_WORK_GRAPH_MEMORY_REQUIREMENTS {
  UINT64 MinSizeInBytes, MaxSizeInBytes;
  UINT SizeGranularityInBytes;
};

#define __ID3D12Device12_INTERFACE_DEFINED__
struct ID3D12Device12 : ID3D12Device11 {
  virtual D3D12_RESOURCE_ALLOCATION_INFO
  GetResourceAllocationInfo3(UINT, UINT, const D3D12_RESOURCE_DESC1 *,
                             const UINT32 *, const DXGI_FORMAT *const *,
                             D3D12_RESOURCE_ALLOCATION_INFO1 *) = 0;
};
EXTERN_C const IID IID_ID3D12Device12;

#define __ID3D12Device13_INTERFACE_DEFINED__
struct ID3D12Device13 : ID3D12Device12 {
  virtual HRESULT OpenExistingHeapFromAddress1(const void *, SIZE_T, REFIID,
                                               void **) = 0;
};
EXTERN_C const IID IID_ID3D12Device13;

#define __ID3D12Device14_INTERFACE_DEFINED__
struct ID3D12Device14 : ID3D12Device13 {
  virtual HRESULT CreateRootSignatureFromSubobjectInLibrary(UINT, const void *,
                                                            SIZE_T, LPCWSTR,
                                                            REFIID,
                                                            void **) = 0;
};
EXTERN_C const IID IID_ID3D12Device14;

#define __ID3D12GraphicsCommandList9_INTERFACE_DEFINED__
struct ID3D12GraphicsCommandList9 : ID3D12GraphicsCommandList8 {
  virtual void
      IASetIndexBufferStripCutValue(D3D12_INDEX_BUFFER_STRIP_CUT_VALUE) = 0;
  virtual void RSSetDepthBias(FLOAT, FLOAT, FLOAT) = 0;
};
EXTERN_C const IID IID_ID3D12GraphicsCommandList9;

#define __ID3D12GraphicsCommandList10_INTERFACE_DEFINED__
struct ID3D12GraphicsCommandList10 : ID3D12GraphicsCommandList9 {
  virtual void DispatchGraph(const D3D12_DISPATCH_GRAPH_DESC *) = 0;
  virtual void SetProgram(const D3D12_SET_PROGRAM_DESC *) = 0;
};
EXTERN_C const IID IID_ID3D12GraphicsCommandList10;

#define __ID3D12StateObjectProperties1_INTERFACE_DEFINED__
struct ID3D12StateObjectProperties1 : ID3D12StateObjectProperties {
  virtual D3D12_PROGRAM_IDENTIFIER GetProgramIdentifier(LPCWSTR) = 0;
};
EXTERN_C const IID IID_ID3D12StateObjectProperties1;

#define __ID3D12WorkGraphProperties_INTERFACE_DEFINED__
struct ID3D12WorkGraphProperties : IUnknown {
  virtual UINT GetEntrypointIndex(UINT, D3D12_NODE_ID) = 0;
  virtual UINT GetEntrypointRecordSizeInBytes(UINT, UINT) = 0;
  virtual UINT GetNodeIndex(UINT, D3D12_NODE_ID) = 0;
  virtual UINT GetNumEntrypoints(UINT) = 0;
  virtual UINT GetNumNodes(UINT) = 0;
  virtual UINT GetNumWorkGraphs() = 0;
  virtual UINT GetWorkGraphIndex(LPCWSTR) = 0;
  virtual void
  GetWorkGraphMemoryRequirements(UINT,
                                 D3D12_WORK_GRAPH_MEMORY_REQUIREMENTS *) = 0;
};
EXTERN_C const IID IID_ID3D12WorkGraphProperties;

#endif
#endif
