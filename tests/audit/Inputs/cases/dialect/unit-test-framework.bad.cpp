// BUG(fence)
#include "CppUnitTest.h"
#include <d3d12.h>

using namespace Microsoft::VisualStudio::CppUnitTestFramework;

TEST_CLASS(Fences) {
  ID3D12Device *device;

  BEGIN_TEST_METHOD_ATTRIBUTE(StartsAtZero)
  TEST_OWNER(L"graphics")
  END_TEST_METHOD_ATTRIBUTE()
  TEST_METHOD(StartsAtZero) {
    ID3D12Fence *fence;
    if (FAILED(device->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence))))
      Assert::Fail(L"no fence");
    Assert::AreEqual(0ull, fence->GetCompletedValue(), L"", LINE_INFO());
  }
};
