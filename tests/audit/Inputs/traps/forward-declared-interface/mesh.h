// The header of a smart pointer would come before the source's own settings.
// REFUSED(vertices): is in a header that only declares the name of its interface
struct ID3D11Buffer;
struct ID3D11Device;
class Mesh {
public:
  ~Mesh();
  void Create(ID3D11Device *device);
private:
  ID3D11Buffer *vertices = nullptr;
};
