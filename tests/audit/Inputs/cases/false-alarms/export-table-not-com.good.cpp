// The GUID selects a static table of functions, which is no COM object and has no Release.
#include <windows.h>
#include <d3d11.h>

struct VendorTable { int (*Start)(); int (*Stop)(); };
enum Status { Ok, Failed };
static bool Fails(Status s) { return s != Ok; }
typedef Status (*GetTableFn)(const GUID *id, void **table);
static const GUID VendorTableId = {1, 2, 3, {4}};

class Counters {
  struct VendorTable *table = NULL;
public:
  bool Init(GetTableFn get, ID3D11Device *);
  ~Counters();
};

bool Counters::Init(GetTableFn get, ID3D11Device *) {
  if (Fails(get(&VendorTableId, (void **)&table))) return false;
  return table->Start() == 0;
}
Counters::~Counters() {
  if (table) { table->Stop(); table = NULL; }
}
