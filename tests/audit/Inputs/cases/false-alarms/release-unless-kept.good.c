// Correct: each output is released unless it is the one kept, and keeping one
// ends the loop.
#include <d3d12.h>
#include <dxgi.h>
#include <windows.h>
void *find_output(IDXGIAdapter *adapter, HMONITOR monitor) {
  void *kept = NULL;
  IDXGIOutput *output;
  UINT n = 0;
  while (!kept &&
         SUCCEEDED(adapter->lpVtbl->EnumOutputs(adapter, n, &output))) {
    DXGI_OUTPUT_DESC desc;
    if (SUCCEEDED(output->lpVtbl->GetDesc(output, &desc)) &&
        desc.Monitor == monitor)
      kept = output;
    if (output != kept)
      output->lpVtbl->Release(output);
    n++;
  }
  return kept;
}
