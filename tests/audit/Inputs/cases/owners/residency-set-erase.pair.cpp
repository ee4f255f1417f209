// The set owns its keys, and Untrack erases one without releasing it.
#include <windows.h>
#include <d3d12.h>
#include <mutex>
#include <set>
#include <vector>

class ResidencySet {
public:
  ResidencySet() = default;
  ResidencySet(const ResidencySet &) = delete;
  ~ResidencySet() {
    for (ID3D12Pageable *member : members_)
      member->Release();
  }

  void Track(ID3D12Pageable *object) {
    std::lock_guard<std::mutex> lock(mutex_);
    if (members_.insert(object).second)
      object->AddRef();
  }

  void Untrack(ID3D12Pageable *object) {
    std::lock_guard<std::mutex> lock(mutex_);
    members_.erase(object); // BUG(members_|object) // WRONG
    if (members_.erase(object) != 0) // NEEDED
      object->Release(); // NEEDED
  }

  HRESULT PageIn(ID3D12Device *device) {
    std::lock_guard<std::mutex> lock(mutex_);
    const std::vector<ID3D12Pageable *> batch(members_.begin(), members_.end());
    return batch.empty() ? S_OK : device->MakeResident(UINT(batch.size()), batch.data());
  }

private:
  std::mutex mutex_;
  std::set<ID3D12Pageable *> members_;
};
