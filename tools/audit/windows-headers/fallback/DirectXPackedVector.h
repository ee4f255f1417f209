/* DirectXMath's common packed formats, declared only. */
#ifndef D3D12_TIDY_DIRECTXPACKEDVECTOR_H
#define D3D12_TIDY_DIRECTXPACKEDVECTOR_H
#include <DirectXMath.h>

namespace DirectX {
namespace PackedVector {

typedef uint16_t HALF;
float XMConvertHalfToFloat(HALF);
HALF XMConvertFloatToHalf(float);
float *XMConvertHalfToFloatStream(float *, size_t, const HALF *, size_t,
                                  size_t);
HALF *XMConvertFloatToHalfStream(HALF *, size_t, const float *, size_t, size_t);

#define D3D12_TIDY_PACKED(Type, Name, Whole, Parts, ...)                       \
  struct Type {                                                                \
    union {                                                                    \
      struct {                                                                 \
        Parts;                                                                 \
      };                                                                       \
      Whole;                                                                   \
    };                                                                         \
    Type() = default;                                                          \
    Type(__VA_ARGS__);                                                         \
    explicit Type(Whole);                                                      \
    explicit Type(const float *);                                              \
  };                                                                           \
  XMVECTOR XMLoad##Name(const Type *);                                         \
  void XMStore##Name(Type *, FXMVECTOR);
#define D3D12_TIDY_PACKED2(Type, Name, Part, Whole)                            \
  D3D12_TIDY_PACKED(Type, Name, Whole v, Part x; Part y, float, float)
#define D3D12_TIDY_PACKED4(Type, Name, Part, Whole)                            \
  D3D12_TIDY_PACKED(Type, Name, Whole v, Part x; Part y; Part z;               \
                    Part w, float, float, float, float)

// clang-format off
D3D12_TIDY_PACKED2(XMHALF2, Half2, HALF, uint32_t)
D3D12_TIDY_PACKED4(XMHALF4, Half4, HALF, uint64_t)
D3D12_TIDY_PACKED2(XMSHORT2, Short2, int16_t, uint32_t)
D3D12_TIDY_PACKED4(XMSHORT4, Short4, int16_t, uint64_t)
D3D12_TIDY_PACKED2(XMSHORTN2, ShortN2, int16_t, uint32_t)
D3D12_TIDY_PACKED4(XMSHORTN4, ShortN4, int16_t, uint64_t)
D3D12_TIDY_PACKED2(XMUSHORT2, UShort2, uint16_t, uint32_t)
D3D12_TIDY_PACKED4(XMUSHORT4, UShort4, uint16_t, uint64_t)
D3D12_TIDY_PACKED2(XMUSHORTN2, UShortN2, uint16_t, uint32_t)
D3D12_TIDY_PACKED4(XMUSHORTN4, UShortN4, uint16_t, uint64_t)
D3D12_TIDY_PACKED4(XMBYTE4, Byte4, int8_t, uint32_t)
D3D12_TIDY_PACKED4(XMBYTEN4, ByteN4, int8_t, uint32_t)
D3D12_TIDY_PACKED4(XMUBYTE4, UByte4, uint8_t, uint32_t)
D3D12_TIDY_PACKED4(XMUBYTEN4, UByteN4, uint8_t, uint32_t)
D3D12_TIDY_PACKED4(XMUDECN4, UDecN4, uint8_t, uint32_t)
D3D12_TIDY_PACKED(XMCOLOR, Color, uint32_t c, uint8_t b; uint8_t g; uint8_t r; uint8_t a, float, float, float, float)
D3D12_TIDY_PACKED(XMFLOAT3PK, Float3PK, uint32_t v, uint32_t xm, float, float, float)
D3D12_TIDY_PACKED(XMFLOAT3SE, Float3SE, uint32_t v, uint32_t xm, float, float, float)
// clang-format on

} // namespace PackedVector
} // namespace DirectX
#endif
