/* The shader compiler's common interfaces, for parsing only. The guard is that
   of the real header, so that the two never meet. */
#ifndef __DXC_API__
#define __DXC_API__
#include <objidl.h>

#define DXC_CP_ACP 0
#define DXC_CP_UTF8 65001
#define DXC_CP_UTF16 1200
#define DXC_CP_WIDE DXC_CP_UTF16
#define DXC_FOURCC(a, b, c, d)                                                 \
  ((UINT32)((a) | (b) << 8 | (c) << 16 | (d) << 24))
#define DXC_PART_DXIL DXC_FOURCC('D', 'X', 'I', 'L')
#define DXC_PART_PDB DXC_FOURCC('I', 'L', 'D', 'B')
#define DXC_PART_PDB_NAME DXC_FOURCC('I', 'L', 'D', 'N')
#define DXC_PART_REFLECTION_DATA DXC_FOURCC('S', 'T', 'A', 'T')
#define DXC_PART_ROOT_SIGNATURE DXC_FOURCC('R', 'T', 'S', '0')
#define DXC_PART_SHADER_HASH DXC_FOURCC('H', 'A', 'S', 'H')
#define DXC_ARG_ALL_RESOURCES_BOUND L"-all_resources_bound"
#define DXC_ARG_AVOID_FLOW_CONTROL L"-Gfa"
#define DXC_ARG_DEBUG L"-Zi"
#define DXC_ARG_DEBUG_NAME_FOR_BINARY L"-Zsb"
#define DXC_ARG_DEBUG_NAME_FOR_SOURCE L"-Zss"
#define DXC_ARG_ENABLE_BACKWARDS_COMPATIBILITY L"-Gec"
#define DXC_ARG_ENABLE_STRICTNESS L"-Ges"
#define DXC_ARG_IEEE_STRICTNESS L"-Gis"
#define DXC_ARG_OPTIMIZATION_LEVEL0 L"-O0"
#define DXC_ARG_OPTIMIZATION_LEVEL1 L"-O1"
#define DXC_ARG_OPTIMIZATION_LEVEL2 L"-O2"
#define DXC_ARG_OPTIMIZATION_LEVEL3 L"-O3"
#define DXC_ARG_PACK_MATRIX_COLUMN_MAJOR L"-Zpc"
#define DXC_ARG_PACK_MATRIX_ROW_MAJOR L"-Zpr"
#define DXC_ARG_PREFER_FLOW_CONTROL L"-Gfp"
#define DXC_ARG_RESOURCES_MAY_ALIAS L"-res_may_alias"
#define DXC_ARG_SKIP_OPTIMIZATIONS L"-Od"
#define DXC_ARG_SKIP_VALIDATION L"-Vd"
#define DXC_ARG_WARNINGS_ARE_ERRORS L"-WX"

extern "C" {
HRESULT DxcCreateInstance(REFCLSID, REFIID, void **);
HRESULT DxcCreateInstance2(IMalloc *, REFCLSID, REFIID, void **);
extern const CLSID CLSID_DxcCompiler, CLSID_DxcCompilerArgs,
    CLSID_DxcContainerBuilder, CLSID_DxcContainerReflection, CLSID_DxcLibrary,
    CLSID_DxcLinker, CLSID_DxcUtils, CLSID_DxcValidator;
}
typedef decltype(&DxcCreateInstance) DxcCreateInstanceProc;
typedef decltype(&DxcCreateInstance2) DxcCreateInstance2Proc;

struct DxcBuffer {
  LPCVOID Ptr;
  SIZE_T Size;
  UINT Encoding;
};
typedef DxcBuffer DxcText;
struct DxcDefine {
  LPCWSTR Name, Value;
};
struct DxcShaderHash {
  UINT32 Flags;
  BYTE HashDigest[16];
};
const UINT32 DxcValidatorFlags_Default = 0, DxcValidatorFlags_InPlaceEdit = 1;
enum DXC_OUT_KIND {
  DXC_OUT_NONE,
  DXC_OUT_OBJECT,
  DXC_OUT_ERRORS,
  DXC_OUT_PDB,
  DXC_OUT_SHADER_HASH,
  DXC_OUT_DISASSEMBLY,
  DXC_OUT_HLSL,
  DXC_OUT_TEXT,
  DXC_OUT_REFLECTION,
  DXC_OUT_ROOT_SIGNATURE,
  DXC_OUT_EXTRA_OUTPUTS,
  DXC_OUT_REMARKS
};

struct IDxcBlob : IUnknown {
  virtual void *GetBufferPointer() = 0;
  virtual SIZE_T GetBufferSize() = 0;
};

struct IDxcBlobEncoding : IDxcBlob {
  virtual HRESULT GetEncoding(BOOL *, UINT32 *) = 0;
};

struct IDxcBlobUtf8 : IDxcBlobEncoding {
  virtual LPCSTR GetStringPointer() = 0;
  virtual SIZE_T GetStringLength() = 0;
};

struct IDxcBlobWide : IDxcBlobEncoding {
  virtual LPCWSTR GetStringPointer() = 0;
  virtual SIZE_T GetStringLength() = 0;
};
typedef IDxcBlobWide IDxcBlobUtf16;

struct IDxcIncludeHandler : IUnknown {
  virtual HRESULT LoadSource(LPCWSTR, IDxcBlob **) = 0;
};

struct IDxcCompilerArgs : IUnknown {
  virtual HRESULT AddArguments(LPCWSTR *, UINT32) = 0;
  virtual HRESULT AddArgumentsUTF8(LPCSTR *, UINT32) = 0;
  virtual HRESULT AddDefines(const DxcDefine *, UINT32) = 0;
  virtual LPCWSTR *GetArguments() = 0;
  virtual UINT32 GetCount() = 0;
};

struct IDxcOperationResult : IUnknown {
  virtual HRESULT GetErrorBuffer(IDxcBlobEncoding **) = 0;
  virtual HRESULT GetResult(IDxcBlob **) = 0;
  virtual HRESULT GetStatus(HRESULT *) = 0;
};

struct IDxcResult : IDxcOperationResult {
  virtual UINT32 GetNumOutputs() = 0;
  virtual HRESULT GetOutput(DXC_OUT_KIND, REFIID, void **, IDxcBlobWide **) = 0;
  virtual DXC_OUT_KIND GetOutputByIndex(UINT32) = 0;
  virtual BOOL HasOutput(DXC_OUT_KIND) = 0;
  virtual DXC_OUT_KIND PrimaryOutput() = 0;
};

struct IDxcLibrary : IUnknown {
  virtual HRESULT CreateBlobFromBlob(IDxcBlob *, UINT32, UINT32,
                                     IDxcBlob **) = 0;
  virtual HRESULT CreateBlobFromFile(LPCWSTR, UINT32 *,
                                     IDxcBlobEncoding **) = 0;
  virtual HRESULT CreateBlobWithEncodingFromPinned(LPCVOID, UINT32, UINT32,
                                                   IDxcBlobEncoding **) = 0;
  virtual HRESULT CreateBlobWithEncodingOnHeapCopy(LPCVOID, UINT32, UINT32,
                                                   IDxcBlobEncoding **) = 0;
  virtual HRESULT CreateIncludeHandler(IDxcIncludeHandler **) = 0;
  virtual HRESULT GetBlobAsUtf8(IDxcBlob *, IDxcBlobEncoding **) = 0;
  virtual HRESULT GetBlobAsUtf16(IDxcBlob *, IDxcBlobEncoding **) = 0;
  virtual HRESULT GetBlobAsWide(IDxcBlob *, IDxcBlobEncoding **) = 0;
};

struct IDxcUtils : IUnknown {
  virtual HRESULT BuildArguments(LPCWSTR, LPCWSTR, LPCWSTR, LPCWSTR *, UINT32,
                                 const DxcDefine *, UINT32,
                                 IDxcCompilerArgs **) = 0;
  virtual HRESULT CreateBlob(LPCVOID, UINT32, UINT32, IDxcBlobEncoding **) = 0;
  virtual HRESULT CreateBlobFromBlob(IDxcBlob *, UINT32, UINT32,
                                     IDxcBlob **) = 0;
  virtual HRESULT CreateBlobFromPinned(LPCVOID, UINT32, UINT32,
                                       IDxcBlobEncoding **) = 0;
  virtual HRESULT CreateDefaultIncludeHandler(IDxcIncludeHandler **) = 0;
  virtual HRESULT CreateReflection(const DxcBuffer *, REFIID, void **) = 0;
  virtual HRESULT GetBlobAsUtf8(IDxcBlob *, IDxcBlobUtf8 **) = 0;
  virtual HRESULT GetBlobAsUtf16(IDxcBlob *, IDxcBlobUtf16 **) = 0;
  virtual HRESULT GetBlobAsWide(IDxcBlob *, IDxcBlobWide **) = 0;
  virtual HRESULT GetDxilContainerPart(const DxcBuffer *, UINT32, void **,
                                       UINT32 *) = 0;
  virtual HRESULT LoadFile(LPCWSTR, UINT32 *, IDxcBlobEncoding **) = 0;
};

struct IDxcCompiler : IUnknown {
  virtual HRESULT Compile(IDxcBlob *, LPCWSTR, LPCWSTR, LPCWSTR, LPCWSTR *,
                          UINT32, const DxcDefine *, UINT32,
                          IDxcIncludeHandler *, IDxcOperationResult **) = 0;
  virtual HRESULT Disassemble(IDxcBlob *, IDxcBlobEncoding **) = 0;
  virtual HRESULT Preprocess(IDxcBlob *, LPCWSTR, LPCWSTR *, UINT32,
                             const DxcDefine *, UINT32, IDxcIncludeHandler *,
                             IDxcOperationResult **) = 0;
};

struct IDxcCompiler2 : IDxcCompiler {
  virtual HRESULT CompileWithDebug(IDxcBlob *, LPCWSTR, LPCWSTR, LPCWSTR,
                                   LPCWSTR *, UINT32, const DxcDefine *, UINT32,
                                   IDxcIncludeHandler *, IDxcOperationResult **,
                                   LPWSTR *, IDxcBlob **) = 0;
};

struct IDxcCompiler3 : IUnknown {
  virtual HRESULT Compile(const DxcBuffer *, LPCWSTR *, UINT32,
                          IDxcIncludeHandler *, REFIID, void **) = 0;
  virtual HRESULT Disassemble(const DxcBuffer *, REFIID, void **) = 0;
};

struct IDxcLinker : IUnknown {
  virtual HRESULT Link(LPCWSTR, LPCWSTR, const LPCWSTR *, UINT32,
                       const LPCWSTR *, UINT32, IDxcOperationResult **) = 0;
  virtual HRESULT RegisterLibrary(LPCWSTR, IDxcBlob *) = 0;
};

struct IDxcValidator : IUnknown {
  virtual HRESULT Validate(IDxcBlob *, UINT32, IDxcOperationResult **) = 0;
};

struct IDxcContainerBuilder : IUnknown {
  virtual HRESULT AddPart(UINT32, IDxcBlob *) = 0;
  virtual HRESULT Load(IDxcBlob *) = 0;
  virtual HRESULT RemovePart(UINT32) = 0;
  virtual HRESULT SerializeContainer(IDxcOperationResult **) = 0;
};

struct IDxcContainerReflection : IUnknown {
  virtual HRESULT FindFirstPartKind(UINT32, UINT32 *) = 0;
  virtual HRESULT GetPartContent(UINT32, IDxcBlob **) = 0;
  virtual HRESULT GetPartCount(UINT32 *) = 0;
  virtual HRESULT GetPartKind(UINT32, UINT32 *) = 0;
  virtual HRESULT GetPartReflection(UINT32, REFIID, void **) = 0;
  virtual HRESULT Load(IDxcBlob *) = 0;
};

struct IDxcVersionInfo : IUnknown {
  virtual HRESULT GetFlags(UINT32 *) = 0;
  virtual HRESULT GetVersion(UINT32 *, UINT32 *) = 0;
};

struct IDxcVersionInfo2 : IDxcVersionInfo {
  virtual HRESULT GetCommitInfo(UINT32 *, char **) = 0;
};
#endif
