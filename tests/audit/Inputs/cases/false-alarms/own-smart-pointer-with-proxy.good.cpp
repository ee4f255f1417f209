// The address of the smart pointer is a proxy, whose destructor attaches what it was given.
#include <windows.h>
#include <d3d11.h>

template <class T> class Ref {
  struct Slot {
    explicit Slot(Ref &owner) : owner(owner) {}
    ~Slot() { owner.Attach(raw); }
    operator T **() { return &raw; }
    Ref &owner;
    T *raw = nullptr;
  };

public:
  ~Ref() { Attach(nullptr); }
  void Attach(T *object) {
    if (object_)
      object_->Release();
    object_ = object;
  }
  Slot operator&() { return Slot(*this); }
  T *operator->() const { return object_; }

private:
  T *object_ = nullptr;
};

void Wireframe(ID3D11Device *device, ID3D11DeviceContext *context, const D3D11_RASTERIZER_DESC &desc) {
  Ref<ID3D11RasterizerState> state;
  device->CreateRasterizerState(&desc, &state);
  context->RSSetState(state.operator->());
}
