/* DirectXMath's bounding volumes, declared only. */
#ifndef D3D12_TIDY_DIRECTXCOLLISION_H
#define D3D12_TIDY_DIRECTXCOLLISION_H
#include <DirectXMath.h>

namespace DirectX {

enum ContainmentType { DISJOINT, INTERSECTS, CONTAINS };
enum PlaneIntersectionType { FRONT, INTERSECTING, BACK };

template <class Volume> struct D3D12TidyVolume {
  static constexpr size_t CORNER_COUNT = 8;
  template <class Other> ContainmentType Contains(const Other &) const;
  template <class Other> bool Intersects(const Other &) const;
  PlaneIntersectionType Intersects(const XMVECTOR &) const;
  bool Intersects(FXMVECTOR, FXMVECTOR, float &) const;
  void GetCorners(XMFLOAT3 *) const;
  void Transform(Volume &, FXMMATRIX) const;
  static void CreateFromPoints(Volume &, size_t, const XMFLOAT3 *, size_t);
  static void CreateFromPoints(Volume &, FXMVECTOR, FXMVECTOR);
  static void CreateMerged(Volume &, const Volume &, const Volume &);
};

struct BoundingBox;
struct BoundingSphere : D3D12TidyVolume<BoundingSphere> {
  XMFLOAT3 Center;
  float Radius;
  BoundingSphere();
  BoundingSphere(const XMFLOAT3 &, float);
  static void CreateFromBoundingBox(BoundingSphere &, const BoundingBox &);
};

struct BoundingBox : D3D12TidyVolume<BoundingBox> {
  XMFLOAT3 Center, Extents;
  BoundingBox();
  BoundingBox(const XMFLOAT3 &, const XMFLOAT3 &);
  static void CreateFromSphere(BoundingBox &, const BoundingSphere &);
};

struct BoundingOrientedBox : D3D12TidyVolume<BoundingOrientedBox> {
  XMFLOAT3 Center, Extents;
  XMFLOAT4 Orientation;
  BoundingOrientedBox();
  BoundingOrientedBox(const XMFLOAT3 &, const XMFLOAT3 &, const XMFLOAT4 &);
};

struct BoundingFrustum : D3D12TidyVolume<BoundingFrustum> {
  XMFLOAT3 Origin;
  XMFLOAT4 Orientation;
  float RightSlope, LeftSlope, TopSlope, BottomSlope, Near, Far;
  BoundingFrustum();
  BoundingFrustum(CXMMATRIX, bool = false);
  static void CreateFromMatrix(BoundingFrustum &, FXMMATRIX, bool = false);
};

namespace TriangleTests {
bool Intersects(FXMVECTOR, FXMVECTOR, FXMVECTOR, GXMVECTOR, HXMVECTOR, float &);
} // namespace TriangleTests

} // namespace DirectX
#endif
