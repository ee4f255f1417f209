/* DirectXMath's types and common functions, declared only, in place of MinGW's
   stub. Its guard is a macro of the real header, which wins if it came first.
 */
#ifndef DIRECTX_MATH_VERSION
#define DIRECTX_MATH_VERSION 318
#include <assert.h>
#include <emmintrin.h>
#include <float.h>
#include <malloc.h>
#include <math.h>
#include <sal.h>
#include <stdint.h>

#define XM_CALLCONV
#define XM_CONSTEXPR constexpr
#define XM_ALIGNED_DATA(n) alignas(n)
#define XM_ALIGNED_STRUCT(n) struct alignas(n)
#define XMGLOBALCONST extern const __declspec(selectany)
#define XM_PERMUTE_PS(v, order) _mm_shuffle_ps((v), (v), order)
#ifndef _XM_NO_INTRINSICS_
#define _XM_SSE_INTRINSICS_
#endif

namespace DirectX {

constexpr float XM_PI = 3.14159265f, XM_2PI = 2 * XM_PI, XM_PIDIV2 = XM_PI / 2,
                XM_PIDIV4 = XM_PI / 4, XM_1DIVPI = 1 / XM_PI,
                XM_1DIV2PI = 1 / XM_2PI;
constexpr uint32_t XM_SELECT_0 = 0, XM_SELECT_1 = ~0u;
enum : uint32_t {
  XM_PERMUTE_0X,
  XM_PERMUTE_0Y,
  XM_PERMUTE_0Z,
  XM_PERMUTE_0W,
  XM_PERMUTE_1X,
  XM_PERMUTE_1Y,
  XM_PERMUTE_1Z,
  XM_PERMUTE_1W
};
enum : uint32_t { XM_SWIZZLE_X, XM_SWIZZLE_Y, XM_SWIZZLE_Z, XM_SWIZZLE_W };
constexpr float XMConvertToRadians(float a) { return a * XM_PI / 180; }
constexpr float XMConvertToDegrees(float a) { return a * 180 / XM_PI; }
template <class T> T XMMin(T a, T b) { return a < b ? a : b; }
template <class T> T XMMax(T a, T b) { return a < b ? b : a; }

typedef __m128 XMVECTOR;
typedef const XMVECTOR FXMVECTOR, GXMVECTOR, HXMVECTOR, &CXMVECTOR;

struct alignas(16) XMVECTORF32 {
  union {
    float f[4];
    XMVECTOR v;
  };
  operator XMVECTOR() const;
  operator const float *() const;
  operator __m128i() const;
};
/* MSVC's __m128 is a class, whose operators convert their operands. */
#define D3D12_TIDY_VECTOR_OPERATOR(op)                                         \
  XMVECTOR operator op(const XMVECTORF32 &, const XMVECTORF32 &);              \
  XMVECTOR operator op(const XMVECTORF32 &, XMVECTOR);                         \
  XMVECTOR operator op(XMVECTOR, const XMVECTORF32 &);
D3D12_TIDY_VECTOR_OPERATOR(+)
D3D12_TIDY_VECTOR_OPERATOR(-)
D3D12_TIDY_VECTOR_OPERATOR(*)
D3D12_TIDY_VECTOR_OPERATOR(/)
#undef D3D12_TIDY_VECTOR_OPERATOR
XMVECTOR operator*(const XMVECTORF32 &, float);
XMVECTOR operator*(float, const XMVECTORF32 &);
XMVECTOR operator/(const XMVECTORF32 &, float);
struct alignas(16) XMVECTORI32 {
  union {
    int32_t i[4];
    XMVECTOR v;
  };
  operator XMVECTOR() const;
  operator __m128i() const;
};
struct alignas(16) XMVECTORU32 {
  union {
    uint32_t u[4];
    XMVECTOR v;
  };
  operator XMVECTOR() const;
  operator __m128i() const;
};
extern const XMVECTORF32 g_XMEpsilon, g_XMFour, g_XMHalfPi, g_XMIdentityR0,
    g_XMIdentityR1, g_XMIdentityR2, g_XMIdentityR3, g_XMNegIdentityR0,
    g_XMNegIdentityR1, g_XMNegIdentityR2, g_XMNegIdentityR3, g_XMNegateW,
    g_XMNegateX, g_XMNegateY, g_XMNegateZ, g_XMNegativeOne, g_XMNegativeOneHalf,
    g_XMOne, g_XMOne3, g_XMOneHalf, g_XMPi, g_XMTwo, g_XMTwoPi, g_XMZero;
extern const XMVECTORI32 g_XMAbsMask, g_XMInfinity, g_XMQNaN;
extern const XMVECTORU32 g_XMMask3, g_XMMaskW, g_XMMaskX, g_XMMaskY, g_XMMaskZ,
    g_XMNegativeZero, g_XMSelect1000, g_XMSelect1100, g_XMSelect1110;

struct XMMATRIX;
typedef const XMMATRIX FXMMATRIX, &CXMMATRIX;
struct alignas(16) XMMATRIX {
  XMVECTOR r[4];
  XMMATRIX() = default;
  constexpr XMMATRIX(FXMVECTOR a, FXMVECTOR b, FXMVECTOR c, CXMVECTOR d)
      : r{a, b, c, d} {}
  XMMATRIX(float, float, float, float, float, float, float, float, float, float,
           float, float, float, float, float, float);
  explicit XMMATRIX(const float *);
  XMMATRIX operator-() const;
  XMMATRIX operator+(FXMMATRIX) const;
  XMMATRIX &operator+=(FXMMATRIX);
  XMMATRIX operator-(FXMMATRIX) const;
  XMMATRIX &operator-=(FXMMATRIX);
  XMMATRIX operator*(FXMMATRIX) const;
  XMMATRIX &operator*=(FXMMATRIX);
  XMMATRIX operator*(float) const;
  XMMATRIX &operator*=(float);
  XMMATRIX operator/(float) const;
  XMMATRIX &operator/=(float);
};
XMMATRIX operator*(float, FXMMATRIX);

struct XMFLOAT2 {
  float x, y;
  XMFLOAT2() = default;
  constexpr XMFLOAT2(float x, float y) : x(x), y(y) {}
  explicit XMFLOAT2(const float *);
};
struct XMFLOAT3 {
  float x, y, z;
  XMFLOAT3() = default;
  constexpr XMFLOAT3(float x, float y, float z) : x(x), y(y), z(z) {}
  explicit XMFLOAT3(const float *);
};
struct XMFLOAT4 {
  float x, y, z, w;
  XMFLOAT4() = default;
  constexpr XMFLOAT4(float x, float y, float z, float w)
      : x(x), y(y), z(z), w(w) {}
  explicit XMFLOAT4(const float *);
};
struct XMINT2 {
  int32_t x, y;
  XMINT2() = default;
  constexpr XMINT2(int32_t x, int32_t y) : x(x), y(y) {}
  explicit XMINT2(const int32_t *);
};
struct XMINT3 {
  int32_t x, y, z;
  XMINT3() = default;
  constexpr XMINT3(int32_t x, int32_t y, int32_t z) : x(x), y(y), z(z) {}
  explicit XMINT3(const int32_t *);
};
struct XMINT4 {
  int32_t x, y, z, w;
  XMINT4() = default;
  constexpr XMINT4(int32_t x, int32_t y, int32_t z, int32_t w)
      : x(x), y(y), z(z), w(w) {}
  explicit XMINT4(const int32_t *);
};
struct XMUINT2 {
  uint32_t x, y;
  XMUINT2() = default;
  constexpr XMUINT2(uint32_t x, uint32_t y) : x(x), y(y) {}
  explicit XMUINT2(const uint32_t *);
};
struct XMUINT3 {
  uint32_t x, y, z;
  XMUINT3() = default;
  constexpr XMUINT3(uint32_t x, uint32_t y, uint32_t z) : x(x), y(y), z(z) {}
  explicit XMUINT3(const uint32_t *);
};
struct XMUINT4 {
  uint32_t x, y, z, w;
  XMUINT4() = default;
  constexpr XMUINT4(uint32_t x, uint32_t y, uint32_t z, uint32_t w)
      : x(x), y(y), z(z), w(w) {}
  explicit XMUINT4(const uint32_t *);
};
struct XMFLOAT3X3 {
  union {
    struct {
      float _11, _12, _13, _21, _22, _23, _31, _32, _33;
    };
    float m[3][3];
  };
  XMFLOAT3X3() = default;
  XMFLOAT3X3(float, float, float, float, float, float, float, float, float);
  explicit XMFLOAT3X3(const float *);
  float operator()(size_t, size_t) const;
  float &operator()(size_t, size_t);
};
struct XMFLOAT3X4 {
  union {
    struct {
      float _11, _12, _13, _14, _21, _22, _23, _24, _31, _32, _33, _34;
    };
    float m[3][4];
  };
  XMFLOAT3X4() = default;
  XMFLOAT3X4(float, float, float, float, float, float, float, float, float,
             float, float, float);
  explicit XMFLOAT3X4(const float *);
  float operator()(size_t, size_t) const;
  float &operator()(size_t, size_t);
};
struct XMFLOAT4X3 {
  union {
    struct {
      float _11, _12, _13, _21, _22, _23, _31, _32, _33, _41, _42, _43;
    };
    float m[4][3];
  };
  XMFLOAT4X3() = default;
  XMFLOAT4X3(float, float, float, float, float, float, float, float, float,
             float, float, float);
  explicit XMFLOAT4X3(const float *);
  float operator()(size_t, size_t) const;
  float &operator()(size_t, size_t);
};
struct XMFLOAT4X4 {
  union {
    struct {
      float _11, _12, _13, _14, _21, _22, _23, _24, _31, _32, _33, _34, _41,
          _42, _43, _44;
    };
    float m[4][4];
  };
  XMFLOAT4X4() = default;
  XMFLOAT4X4(float, float, float, float, float, float, float, float, float,
             float, float, float, float, float, float, float);
  explicit XMFLOAT4X4(const float *);
  float operator()(size_t, size_t) const;
  float &operator()(size_t, size_t);
};
struct alignas(16) XMFLOAT2A : XMFLOAT2 {
  using XMFLOAT2::XMFLOAT2;
};
struct alignas(16) XMFLOAT3A : XMFLOAT3 {
  using XMFLOAT3::XMFLOAT3;
};
struct alignas(16) XMFLOAT4A : XMFLOAT4 {
  using XMFLOAT4::XMFLOAT4;
};
struct alignas(16) XMFLOAT3X4A : XMFLOAT3X4 {
  using XMFLOAT3X4::XMFLOAT3X4;
};
struct alignas(16) XMFLOAT4X3A : XMFLOAT4X3 {
  using XMFLOAT4X3::XMFLOAT4X3;
};
struct alignas(16) XMFLOAT4X4A : XMFLOAT4X4 {
  using XMFLOAT4X4::XMFLOAT4X4;
};

/* Declares many functions with one signature. */
template <class Signature> using D3D12TidyFunction = Signature;

D3D12TidyFunction<XMVECTOR(FXMVECTOR, uint32_t)> XMConvertVectorFloatToInt,
    XMConvertVectorFloatToUInt, XMConvertVectorIntToFloat,
    XMConvertVectorUIntToFloat, XMVectorRotateLeft, XMVectorRotateRight,
    XMVectorSetIntW, XMVectorSetIntX, XMVectorSetIntY, XMVectorSetIntZ;
D3D12TidyFunction<XMVECTOR(uint32_t, uint32_t, uint32_t, uint32_t)>
    XMVectorSelectControl, XMVectorSetBinaryConstant, XMVectorSetInt;
XMVECTOR XMVectorSplatConstant(int32_t, uint32_t);
XMVECTOR XMVectorSplatConstantInt(int32_t);
D3D12TidyFunction<XMVECTOR(const uint32_t *)> XMLoadInt, XMLoadInt2, XMLoadInt3,
    XMLoadInt4;
D3D12TidyFunction<XMVECTOR(const float *)> XMLoadFloat, XMVectorReplicatePtr;
XMVECTOR XMLoadFloat2(const XMFLOAT2 *);
XMVECTOR XMLoadFloat2A(const XMFLOAT2A *);
XMVECTOR XMLoadSInt2(const XMINT2 *);
XMVECTOR XMLoadUInt2(const XMUINT2 *);
XMVECTOR XMLoadFloat3(const XMFLOAT3 *);
XMVECTOR XMLoadFloat3A(const XMFLOAT3A *);
XMVECTOR XMLoadSInt3(const XMINT3 *);
XMVECTOR XMLoadUInt3(const XMUINT3 *);
XMVECTOR XMLoadFloat4(const XMFLOAT4 *);
XMVECTOR XMLoadFloat4A(const XMFLOAT4A *);
XMVECTOR XMLoadSInt4(const XMINT4 *);
XMVECTOR XMLoadUInt4(const XMUINT4 *);
XMMATRIX XMLoadFloat3x3(const XMFLOAT3X3 *);
XMMATRIX XMLoadFloat4x3(const XMFLOAT4X3 *);
XMMATRIX XMLoadFloat4x3A(const XMFLOAT4X3A *);
XMMATRIX XMLoadFloat3x4(const XMFLOAT3X4 *);
XMMATRIX XMLoadFloat3x4A(const XMFLOAT3X4A *);
XMMATRIX XMLoadFloat4x4(const XMFLOAT4X4 *);
XMMATRIX XMLoadFloat4x4A(const XMFLOAT4X4A *);
D3D12TidyFunction<void(uint32_t *, FXMVECTOR)> XMStoreInt, XMStoreInt2,
    XMStoreInt3, XMStoreInt4;
void XMStoreFloat(float *, FXMVECTOR);
void XMStoreFloat2(XMFLOAT2 *, FXMVECTOR);
void XMStoreFloat2A(XMFLOAT2A *, FXMVECTOR);
void XMStoreSInt2(XMINT2 *, FXMVECTOR);
void XMStoreUInt2(XMUINT2 *, FXMVECTOR);
void XMStoreFloat3(XMFLOAT3 *, FXMVECTOR);
void XMStoreFloat3A(XMFLOAT3A *, FXMVECTOR);
void XMStoreSInt3(XMINT3 *, FXMVECTOR);
void XMStoreUInt3(XMUINT3 *, FXMVECTOR);
void XMStoreFloat4(XMFLOAT4 *, FXMVECTOR);
void XMStoreFloat4A(XMFLOAT4A *, FXMVECTOR);
void XMStoreSInt4(XMINT4 *, FXMVECTOR);
void XMStoreUInt4(XMUINT4 *, FXMVECTOR);
void XMStoreFloat3x3(XMFLOAT3X3 *, FXMMATRIX);
void XMStoreFloat4x3(XMFLOAT4X3 *, FXMMATRIX);
void XMStoreFloat4x3A(XMFLOAT4X3A *, FXMMATRIX);
void XMStoreFloat3x4(XMFLOAT3X4 *, FXMMATRIX);
void XMStoreFloat3x4A(XMFLOAT3X4A *, FXMMATRIX);
void XMStoreFloat4x4(XMFLOAT4X4 *, FXMMATRIX);
void XMStoreFloat4x4A(XMFLOAT4X4A *, FXMMATRIX);
D3D12TidyFunction<XMVECTOR()> XMQuaternionIdentity, XMVectorFalseInt,
    XMVectorSplatEpsilon, XMVectorSplatInfinity, XMVectorSplatOne,
    XMVectorSplatQNaN, XMVectorSplatSignMask, XMVectorTrueInt, XMVectorZero;
XMVECTOR XMVectorSet(float, float, float, float);
XMVECTOR XMVectorReplicate(float);
XMVECTOR XMVectorReplicateInt(uint32_t);
D3D12TidyFunction<XMVECTOR(FXMVECTOR)> XMColorHSLToRGB, XMColorHSVToRGB,
    XMColorNegative, XMColorRGBToHSL, XMColorRGBToHSV, XMColorRGBToSRGB,
    XMColorRGBToXYZ, XMColorRGBToYUV, XMColorRGBToYUV_HD, XMColorRGBToYUV_UHD,
    XMColorSRGBToRGB, XMColorSRGBToXYZ, XMColorXYZToRGB, XMColorXYZToSRGB,
    XMColorYUVToRGB, XMColorYUVToRGB_HD, XMColorYUVToRGB_UHD, XMPlaneNormalize,
    XMPlaneNormalizeEst, XMQuaternionConjugate, XMQuaternionExp,
    XMQuaternionInverse, XMQuaternionLength, XMQuaternionLengthSq,
    XMQuaternionLn, XMQuaternionNormalize, XMQuaternionNormalizeEst,
    XMQuaternionReciprocalLength, XMQuaternionRotationRollPitchYawFromVector,
    XMVector2Length, XMVector2LengthEst, XMVector2LengthSq, XMVector2Normalize,
    XMVector2NormalizeEst, XMVector2Orthogonal, XMVector2ReciprocalLength,
    XMVector2ReciprocalLengthEst, XMVector3Length, XMVector3LengthEst,
    XMVector3LengthSq, XMVector3Normalize, XMVector3NormalizeEst,
    XMVector3Orthogonal, XMVector3ReciprocalLength,
    XMVector3ReciprocalLengthEst, XMVector4Length, XMVector4LengthEst,
    XMVector4LengthSq, XMVector4Normalize, XMVector4NormalizeEst,
    XMVector4Orthogonal, XMVector4ReciprocalLength,
    XMVector4ReciprocalLengthEst, XMVectorACos, XMVectorACosEst, XMVectorASin,
    XMVectorASinEst, XMVectorATan, XMVectorATanEst, XMVectorAbs,
    XMVectorCeiling, XMVectorCos, XMVectorCosEst, XMVectorCosH, XMVectorExp,
    XMVectorExp10, XMVectorExp2, XMVectorExpE, XMVectorFloor,
    XMVectorIsInfinite, XMVectorIsNaN, XMVectorLog, XMVectorLog10, XMVectorLog2,
    XMVectorLogE, XMVectorModAngles, XMVectorNegate, XMVectorReciprocal,
    XMVectorReciprocalEst, XMVectorReciprocalSqrt, XMVectorReciprocalSqrtEst,
    XMVectorRound, XMVectorSaturate, XMVectorSin, XMVectorSinEst, XMVectorSinH,
    XMVectorSplatW, XMVectorSplatX, XMVectorSplatY, XMVectorSplatZ,
    XMVectorSqrt, XMVectorSqrtEst, XMVectorSum, XMVectorTan, XMVectorTanEst,
    XMVectorTanH, XMVectorTruncate;
float XMVectorGetByIndex(FXMVECTOR, size_t);
D3D12TidyFunction<float(FXMVECTOR)> XMVectorGetW, XMVectorGetX, XMVectorGetY,
    XMVectorGetZ;
uint32_t XMVectorGetIntByIndex(FXMVECTOR, size_t);
D3D12TidyFunction<uint32_t(FXMVECTOR)> XMVectorGetIntW, XMVectorGetIntX,
    XMVectorGetIntY, XMVectorGetIntZ;
XMVECTOR XMVectorSetByIndex(FXMVECTOR, float, size_t);
D3D12TidyFunction<XMVECTOR(FXMVECTOR, float)> XMColorAdjustContrast,
    XMColorAdjustSaturation, XMQuaternionRotationAxis,
    XMQuaternionRotationNormal, XMVectorScale, XMVectorSetW, XMVectorSetX,
    XMVectorSetY, XMVectorSetZ;
XMVECTOR XMVectorSetIntByIndex(FXMVECTOR, uint32_t, size_t);
XMVECTOR XMVectorSwizzle(FXMVECTOR, uint32_t, uint32_t, uint32_t, uint32_t);
XMVECTOR XMVectorPermute(FXMVECTOR, FXMVECTOR, uint32_t, uint32_t, uint32_t,
                         uint32_t);
D3D12TidyFunction<XMVECTOR(FXMVECTOR, FXMVECTOR, FXMVECTOR)> XMPlaneFromPoints,
    XMPlaneIntersectLine, XMQuaternionSlerpV, XMVector2ClampLengthV,
    XMVector2LinePointDistance, XMVector2RefractV, XMVector3ClampLengthV,
    XMVector3LinePointDistance, XMVector3RefractV, XMVector4ClampLengthV,
    XMVector4Cross, XMVector4RefractV, XMVectorClamp, XMVectorLerpV,
    XMVectorMultiplyAdd, XMVectorNearEqual, XMVectorNegativeMultiplySubtract,
    XMVectorSelect;
D3D12TidyFunction<XMVECTOR(FXMVECTOR, FXMVECTOR)> XMColorModulate,
    XMFresnelTerm, XMPlaneDot, XMPlaneDotCoord, XMPlaneDotNormal,
    XMPlaneFromPointNormal, XMQuaternionDot, XMQuaternionMultiply,
    XMVector2AngleBetweenNormals, XMVector2AngleBetweenNormalsEst,
    XMVector2AngleBetweenVectors, XMVector2Cross, XMVector2Dot,
    XMVector2Reflect, XMVector3AngleBetweenNormals,
    XMVector3AngleBetweenNormalsEst, XMVector3AngleBetweenVectors,
    XMVector3Cross, XMVector3Dot, XMVector3InverseRotate, XMVector3Reflect,
    XMVector3Rotate, XMVector4AngleBetweenNormals,
    XMVector4AngleBetweenNormalsEst, XMVector4AngleBetweenVectors, XMVector4Dot,
    XMVector4Reflect, XMVectorATan2, XMVectorATan2Est, XMVectorAdd,
    XMVectorAddAngles, XMVectorAndCInt, XMVectorAndInt, XMVectorDivide,
    XMVectorEqual, XMVectorEqualInt, XMVectorGreater, XMVectorGreaterOrEqual,
    XMVectorInBounds, XMVectorLess, XMVectorLessOrEqual, XMVectorMax,
    XMVectorMergeXY, XMVectorMergeZW, XMVectorMin, XMVectorMod,
    XMVectorMultiply, XMVectorNorInt, XMVectorNotEqual, XMVectorNotEqualInt,
    XMVectorOrInt, XMVectorPow, XMVectorSubtract, XMVectorSubtractAngles,
    XMVectorXorInt;
XMVECTOR XMVectorShiftLeft(FXMVECTOR, FXMVECTOR, uint32_t);
XMVECTOR XMVectorInsert(FXMVECTOR, FXMVECTOR, uint32_t, uint32_t, uint32_t,
                        uint32_t, uint32_t);
D3D12TidyFunction<void(XMVECTOR *, XMVECTOR *, FXMVECTOR)> XMVectorSinCos,
    XMVectorSinCosEst;
D3D12TidyFunction<XMVECTOR(FXMVECTOR, FXMVECTOR, float)> XMQuaternionSlerp,
    XMVector2Refract, XMVector3Refract, XMVector4Refract, XMVectorLerp;
D3D12TidyFunction<XMVECTOR(FXMVECTOR, FXMVECTOR, FXMVECTOR, FXMVECTOR, float)>
    XMQuaternionSquad, XMVectorCatmullRom, XMVectorHermite;
D3D12TidyFunction<XMVECTOR(FXMVECTOR, FXMVECTOR, FXMVECTOR, FXMVECTOR,
                           FXMVECTOR)>
    XMQuaternionBaryCentricV, XMQuaternionSquadV, XMVectorBaryCentricV,
    XMVectorCatmullRomV, XMVectorHermiteV;
D3D12TidyFunction<XMVECTOR(FXMVECTOR, FXMVECTOR, FXMVECTOR, float, float)>
    XMQuaternionBaryCentric, XMVectorBaryCentric;
D3D12TidyFunction<bool(FXMVECTOR, FXMVECTOR)> XMColorEqual, XMColorGreater,
    XMColorGreaterOrEqual, XMColorLess, XMColorLessOrEqual, XMColorNotEqual,
    XMPlaneEqual, XMPlaneNotEqual, XMQuaternionEqual, XMQuaternionNotEqual,
    XMVector2Equal, XMVector2EqualInt, XMVector2Greater,
    XMVector2GreaterOrEqual, XMVector2InBounds, XMVector2Less,
    XMVector2LessOrEqual, XMVector2NotEqual, XMVector2NotEqualInt,
    XMVector3Equal, XMVector3EqualInt, XMVector3Greater,
    XMVector3GreaterOrEqual, XMVector3InBounds, XMVector3Less,
    XMVector3LessOrEqual, XMVector3NotEqual, XMVector3NotEqualInt,
    XMVector4Equal, XMVector4EqualInt, XMVector4Greater,
    XMVector4GreaterOrEqual, XMVector4InBounds, XMVector4Less,
    XMVector4LessOrEqual, XMVector4NotEqual, XMVector4NotEqualInt;
D3D12TidyFunction<bool(FXMVECTOR, FXMVECTOR, FXMVECTOR)> XMPlaneNearEqual,
    XMVector2NearEqual, XMVector3NearEqual, XMVector4NearEqual;
D3D12TidyFunction<bool(FXMVECTOR)> XMColorIsInfinite, XMColorIsNaN,
    XMPlaneIsInfinite, XMPlaneIsNaN, XMQuaternionIsIdentity,
    XMQuaternionIsInfinite, XMQuaternionIsNaN, XMVector2IsInfinite,
    XMVector2IsNaN, XMVector3IsInfinite, XMVector3IsNaN, XMVector4IsInfinite,
    XMVector4IsNaN;
D3D12TidyFunction<XMVECTOR(FXMVECTOR, float, float)> XMVector2ClampLength,
    XMVector3ClampLength, XMVector4ClampLength;
XMVECTOR XMVector2IntersectLine(FXMVECTOR, FXMVECTOR, FXMVECTOR, FXMVECTOR);
D3D12TidyFunction<XMVECTOR(FXMVECTOR, FXMMATRIX)> XMPlaneTransform,
    XMVector2Transform, XMVector2TransformCoord, XMVector2TransformNormal,
    XMVector3Transform, XMVector3TransformCoord, XMVector3TransformNormal,
    XMVector4Transform;
D3D12TidyFunction<void(XMVECTOR *, XMVECTOR *, FXMVECTOR, FXMVECTOR)>
    XMPlaneIntersectPlane, XMVector3ComponentsFromNormal;
D3D12TidyFunction<XMVECTOR(FXMVECTOR, float, float, float, float, float, float,
                           FXMMATRIX, FXMMATRIX, FXMMATRIX)>
    XMVector3Project, XMVector3Unproject;
D3D12TidyFunction<bool(FXMMATRIX)> XMMatrixIsIdentity, XMMatrixIsInfinite,
    XMMatrixIsNaN;
D3D12TidyFunction<XMMATRIX(FXMMATRIX, FXMMATRIX)> XMMatrixMultiply,
    XMMatrixMultiplyTranspose;
XMMATRIX XMMatrixTranspose(FXMMATRIX);
XMMATRIX XMMatrixInverse(XMVECTOR *, FXMMATRIX);
D3D12TidyFunction<XMMATRIX(FXMVECTOR, FXMVECTOR)> XMMatrixShadow,
    XMMatrixVectorTensorProduct;
D3D12TidyFunction<XMVECTOR(FXMMATRIX)> XMMatrixDeterminant,
    XMQuaternionRotationMatrix;
bool XMMatrixDecompose(XMVECTOR *, XMVECTOR *, XMVECTOR *, FXMMATRIX);
XMMATRIX XMMatrixIdentity();
XMMATRIX XMMatrixSet(float, float, float, float, float, float, float, float,
                     float, float, float, float, float, float, float, float);
D3D12TidyFunction<XMMATRIX(float, float, float)> XMMatrixRotationRollPitchYaw,
    XMMatrixScaling, XMMatrixTranslation;
D3D12TidyFunction<XMMATRIX(FXMVECTOR)> XMMatrixReflect,
    XMMatrixRotationQuaternion, XMMatrixRotationRollPitchYawFromVector,
    XMMatrixScalingFromVector, XMMatrixTranslationFromVector;
D3D12TidyFunction<XMMATRIX(float)> XMMatrixRotationX, XMMatrixRotationY,
    XMMatrixRotationZ;
D3D12TidyFunction<XMMATRIX(FXMVECTOR, float)> XMMatrixRotationAxis,
    XMMatrixRotationNormal;
XMMATRIX XMMatrixTransformation2D(FXMVECTOR, float, FXMVECTOR, FXMVECTOR, float,
                                  FXMVECTOR);
XMMATRIX XMMatrixTransformation(FXMVECTOR, FXMVECTOR, FXMVECTOR, FXMVECTOR,
                                FXMVECTOR, FXMVECTOR);
XMMATRIX XMMatrixAffineTransformation2D(FXMVECTOR, FXMVECTOR, float, FXMVECTOR);
XMMATRIX XMMatrixAffineTransformation(FXMVECTOR, FXMVECTOR, FXMVECTOR,
                                      FXMVECTOR);
D3D12TidyFunction<XMMATRIX(FXMVECTOR, FXMVECTOR, FXMVECTOR)> XMMatrixLookAtLH,
    XMMatrixLookAtRH, XMMatrixLookToLH, XMMatrixLookToRH;
D3D12TidyFunction<XMMATRIX(float, float, float, float)> XMMatrixOrthographicLH,
    XMMatrixOrthographicRH, XMMatrixPerspectiveFovLH, XMMatrixPerspectiveFovRH,
    XMMatrixPerspectiveLH, XMMatrixPerspectiveRH;
D3D12TidyFunction<XMMATRIX(float, float, float, float, float, float)>
    XMMatrixOrthographicOffCenterLH, XMMatrixOrthographicOffCenterRH,
    XMMatrixPerspectiveOffCenterLH, XMMatrixPerspectiveOffCenterRH;
void XMQuaternionSquadSetup(XMVECTOR *, XMVECTOR *, XMVECTOR *, FXMVECTOR,
                            FXMVECTOR, FXMVECTOR, FXMVECTOR);
XMVECTOR XMQuaternionRotationRollPitchYaw(float, float, float);
void XMQuaternionToAxisAngle(XMVECTOR *, float *, FXMVECTOR);
bool XMVerifyCPUSupport();
bool XMScalarNearEqual(float, float, float);
D3D12TidyFunction<float(float)> XMScalarACos, XMScalarACosEst, XMScalarASin,
    XMScalarASinEst, XMScalarCos, XMScalarCosEst, XMScalarModAngle, XMScalarSin,
    XMScalarSinEst;
D3D12TidyFunction<void(float *, float *, float)> XMScalarSinCos,
    XMScalarSinCosEst;
template <uint32_t, uint32_t, uint32_t, uint32_t>
XMVECTOR XMVectorSwizzle(FXMVECTOR);
template <uint32_t, uint32_t, uint32_t, uint32_t>
XMVECTOR XMVectorPermute(FXMVECTOR, FXMVECTOR);

#define D3D12_TIDY_STREAM(name, To, From)                                      \
  To *name##Stream(To *, size_t, const From *, size_t, size_t, FXMMATRIX)
D3D12_TIDY_STREAM(XMPlaneTransform, XMFLOAT4, XMFLOAT4);
D3D12_TIDY_STREAM(XMVector2Transform, XMFLOAT4, XMFLOAT2);
D3D12_TIDY_STREAM(XMVector2TransformCoord, XMFLOAT2, XMFLOAT2);
D3D12_TIDY_STREAM(XMVector2TransformNormal, XMFLOAT2, XMFLOAT2);
D3D12_TIDY_STREAM(XMVector3Transform, XMFLOAT4, XMFLOAT3);
D3D12_TIDY_STREAM(XMVector3TransformCoord, XMFLOAT3, XMFLOAT3);
D3D12_TIDY_STREAM(XMVector3TransformNormal, XMFLOAT3, XMFLOAT3);
D3D12_TIDY_STREAM(XMVector4Transform, XMFLOAT4, XMFLOAT4);
#undef D3D12_TIDY_STREAM
extern const XMVECTORF32 g_RayEpsilon, g_RayNegEpsilon, g_XMFltMax, g_XMFltMin;

} // namespace DirectX
#endif
