/* Older DirectX-Headers have all the helpers in one file. */
#include <d3dx12.h>
