// References among the features of C++20, 23 and 26.
#include <FakeD3D12.h>
#include <coroutine>

struct Pair {
  ID3D12Fence *first, *second;
};

struct Pool {
  ID3D12Fence *slots[2][2] = {};
  ID3D12Fence *&operator[](int row, int column) { return slots[row][column]; }
  void Fill(this Pool &self, ID3D12Device *device) {
    device->CreateFence("a", IID_PPV_ARGS(&self.slots[0][0]));
    device->CreateFence("b", IID_PPV_ARGS(&(self[1, 1])));
  }
  template <class Self> void Drop(this Self &&self) {
    self.slots[0][0]->Release();
    self[1, 1] = nullptr;
  }
  bool operator==(const Pool &) const = default;
  Pool(int) = delete("name a device");
  Pool() = default;
};

struct Releaser {
  static void operator()(IUnknown *object) {
    object->Release();
  }
};

template <class T>
concept Counted = requires(T *object) { object->Release(); };

void ReleaseAll(Counted auto *...objects) {
  (objects->Release(), ...);
}

template <class... T> void ReleaseLast(T *...objects) {
  objects...[sizeof...(T) - 1]->Release();
}

bool Bindings(ID3D12Device *device) {
  ID3D12Fence *one = nullptr;
  ID3D12Fence *two = nullptr;
  if (HRESULT hr = device->CreateFence("one", IID_PPV_ARGS(&one)); FAILED(hr))
    return false;
  device->CreateFence("two", IID_PPV_ARGS(&two));
  auto [first, _] = Pair{.first = one, .second = two};
  auto &&[_, second] = Pair(one, two);
  Bind(first);
  [&first, copy = auto(second)] { Bind(first), Bind(copy); }();
  if consteval {
    return false;
  } else {
    Releaser()(one);
  }
  ReleaseLast(one, two);
  return true;
}

#if __cpp_structured_bindings >= 202411L
template <class T> void Packs(ID3D12Device *device) {
  T pair{};
  device->CreateFence("first", IID_PPV_ARGS(&pair.first));
  auto &[... all] = pair;
  ReleaseAll(all...);
}
template void Packs<Pair>(ID3D12Device *);
#endif

void Recursion(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(device->CreateFence("fence", IID_PPV_ARGS(&fence))))
    goto done;
  [fence](this auto self, int depth) -> void {
    Bind(fence);
    if (depth)
      self(depth - 1);
  }(2);
  if (Pending())
    return;
  ReleaseAll(fence);
done:
}

void Owner(ID3D12Device *device) {
  Pool pool;
  pool.Fill(device);
  pool.Drop();
}

struct Task {
  struct promise_type {
    Task get_return_object() { return {}; }
    std::suspend_never initial_suspend() { return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() {}
  };
};

Task Later(ID3D12Device *device) {
  ID3D12Fence *fence = nullptr;
  if (FAILED(device->CreateFence("fence", IID_PPV_ARGS(&fence))))
    co_return;
  co_await std::suspend_always();
  fence->Release();
}
