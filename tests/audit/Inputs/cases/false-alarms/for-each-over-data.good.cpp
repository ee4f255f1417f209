// The destructor releases every element, with for_each over data() and size().
#include <vector>
#include <wincodec.h>
#include <windows.h>
class Frames {
  std::vector<IWICBitmapFrameDecode *> v;

public:
  void Load(IWICBitmapDecoder *d) {
    IWICBitmapFrameDecode *f;
    for (UINT i = 0; SUCCEEDED(d->GetFrame(i, &f)); i++)
      v.push_back(f);
  }
  ~Frames() {
    std::for_each(v.data(), v.data() + v.size(), [](auto *p) { p->Release(); });
  }
};
