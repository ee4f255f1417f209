// A filter's private data gained a smart pointer, and is still freed with free().
#include <atlbase.h>
#include <d3d11.h>
#include <stdlib.h>
#include <new>
struct FilterData {
  CComPtr<ID3D11Query> disjoint;
  ID3D11SamplerState *sampler = nullptr;
  float strength = 1;
};
struct FilterInfo { const char *id; void *(*create)(ID3D11Device *); void (*update)(void *, float); void (*destroy)(void *); };
static void filter_destroy(void *opaque) {
  FilterData *data = static_cast<FilterData *>(opaque);
  if (data->sampler) data->sampler->Release();
  data->~FilterData(); // NEEDED
  free(data); // BUG(disjoint|data)
}
static void *filter_create(ID3D11Device *device) {
  void *memory = malloc(sizeof(FilterData));
  if (!memory) return nullptr;
  FilterData *data = new (memory) FilterData;
  const D3D11_QUERY_DESC query = {D3D11_QUERY_TIMESTAMP_DISJOINT};
  const D3D11_SAMPLER_DESC sampler = {D3D11_FILTER_MIN_MAG_MIP_LINEAR, D3D11_TEXTURE_ADDRESS_CLAMP, D3D11_TEXTURE_ADDRESS_CLAMP, D3D11_TEXTURE_ADDRESS_CLAMP};
  if (FAILED(device->CreateSamplerState(&sampler, &data->sampler)) || FAILED(device->CreateQuery(&query, &data->disjoint))) {
    filter_destroy(data);
    return nullptr;
  }
  return data;
}
static void filter_update(void *opaque, float strength) { static_cast<FilterData *>(opaque)->strength = strength; }
extern const FilterInfo sharpen_filter = {"sharpen", filter_create, filter_update, filter_destroy};
