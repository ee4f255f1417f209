// Objects that die while work is running, and the ways in which engines keep them.
// RUN: %warnings %s %tidy %faults -- %mingw

#include "engine.h"
#include <algorithm>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <queue>
#include <vector>

typedef ID3D12GraphicsCommandList List;

struct Mesh {
  ComPtr<ID3D12Resource> vertices;
  void draw(List *list) {
    const D3D12_VERTEX_BUFFER_VIEW view = {vertices->GetGPUVirtualAddress(), 64, 16};
    list->IASetVertexBuffers(0, 1, &view);
  }
};

void sceneIsCleared(ID3D12Device *device, List *list) {
  Lane lane(device);
  std::vector<std::unique_ptr<Mesh>> scene;
  scene.push_back(std::make_unique<Mesh>());
  scene.back()->vertices = makeBuffer(device);
  for (const auto &mesh : scene)
    mesh->draw(list);
  lane.run(list);
  scene.clear(); // expect: release-in-flight 'vertices' is released while the GPU may still be using it
  lane.idle();
}

void optionalIsEmptied(ID3D12Device *device, List *list, bool waits) {
  Lane lane(device);
  std::optional<Mesh> mesh;
  mesh = Mesh{makeBuffer(device)};
  if (mesh)
    mesh->draw(list);
  lane.run(list);
  if (waits) {
    lane.idle();
    mesh = std::nullopt;
  }
  mesh.reset(); // expect: release-in-flight 'mesh.vertices'
}

void recordFrame(List *list, int frame);
void listIsRecordedAnewOutOfSight(ID3D12Device *device, List *list) {
  Lane lane(device);
  auto mesh = std::make_unique<Mesh>(Mesh{makeBuffer(device)});
  mesh->draw(list);
  list->Close();
  lane.wait(lane.run(list));
  recordFrame(list, 1);
  lane.run(list);
  mesh.reset();
  lane.idle();
}

void sharedOwnerKeepsIt(ID3D12Device *device, List *list) {
  Lane lane(device);
  auto mesh = std::make_shared<Mesh>();
  mesh->vertices = makeBuffer(device);
  mesh->draw(list);
  const std::shared_ptr<Mesh> inFlight = mesh;
  lane.run(list);
  mesh.reset();
  lane.idle();
}

struct Waiter {
  Lane *lane;
  ~Waiter() { lane->idle(); }
};
struct WaitsFirst {
  Mesh mesh;
  Waiter waiter;
};
struct WaitsLast {
  Waiter waiter;
  Mesh mesh;
};

void membersDieInReverse(ID3D12Device *device, List *list) {
  Lane lane(device);
  {
    WaitsFirst good{{makeBuffer(device)}, {&lane}};
    good.mesh.draw(list);
    lane.run(list);
  }
  WaitsLast bad{{&lane}, {makeBuffer(device)}};
  list->Reset(anyAllocator(), nullptr);
  bad.mesh.draw(list);
  lane.run(list);
} // expect: release-in-flight 'bad.mesh.vertices' is released

template <int Early> struct ReleaseQueue {
  std::queue<std::pair<UINT64, ComPtr<ID3D12Resource>>> entries;
  void collect(ID3D12Fence *fence) {
    const UINT64 done = fence->GetCompletedValue();
    while (!entries.empty() && entries.front().first <= done + Early)
      entries.pop(); // expect: release-in-flight 'old.entries' is released
  }
};

template <int Early> void stream(ID3D12Device *device, List *list, ID3D12Resource *target) {
  Lane lane(device);
  ReleaseQueue<Early> old;
  for (int frame = 0; frame < 100; ++frame) {
    old.collect(lane.fence.Get());
    list->Reset(anyAllocator(), nullptr);
    ComPtr<ID3D12Resource> staging = makeBuffer(device);
    list->CopyResource(target, staging.Get());
    list->Close();
    old.entries.emplace(lane.run(list), std::move(staging));
  }
  lane.idle();
}
template void stream<1>(ID3D12Device *, List *, ID3D12Resource *);

void keptByAlgorithm(ID3D12Device *device, List *list, ID3D12Resource *target) {
  Lane lane(device);
  struct Entry {
    UINT64 value;
    ComPtr<ID3D12Resource> object;
  };
  std::vector<Entry> entries;
  std::map<UINT64, ComPtr<ID3D12Resource>> byValue;
  std::vector<std::function<void()>> later;
  {
    const auto a = makeBuffer(device), b = makeBuffer(device), c = makeBuffer(device);
    list->CopyResource(a.Get(), b.Get());
    list->CopyResource(target, c.Get());
    const UINT64 value = lane.run(list);
    entries.push_back({value, a});
    byValue[value] = b;
    later.push_back([c] {});
  }
  const UINT64 done = lane.fence->GetCompletedValue();
  entries.erase(std::remove_if(entries.begin(), entries.end(), [&](const Entry &e) { return e.value <= done; }),
                entries.end());
  lane.idle();
}

void queuesAreJoined(ID3D12Device *device, List *list, List *other, bool join) {
  Lane copy(device), direct(device);
  Mesh mesh{makeBuffer(device)};
  mesh.draw(list);
  const UINT64 copied = copy.run(list);
  if (join) {
    direct.queue->Wait(copy.fence.Get(), copied);
    direct.wait(direct.run(other));
    return;
  }
  direct.wait(direct.run(other));
} // expect: release-in-flight 'mesh.vertices'

void valueIsReused(ID3D12Device *device, List *list, List *other) {
  Lane lane(device);
  lane.wait(lane.run(other));
  Mesh mesh{makeBuffer(device)};
  mesh.draw(list);
  --lane.last;
  lane.wait(lane.run(list));
} // expect: release-in-flight 'mesh.vertices'

// Whether it must wait is known to code out of sight.
bool isBusy(int id);
void waitsIfTold(ID3D12Device *device, List *list) {
  Lane lane(device);
  Mesh mesh{makeBuffer(device)};
  mesh.draw(list);
  lane.run(list);
  if (isBusy(0))
    lane.idle();
}

bool isDrawing(int id);
void keepsIfTold(ID3D12Device *device, List *list, std::vector<Mesh> &later) {
  Lane lane(device);
  Mesh mesh{makeBuffer(device)};
  mesh.draw(list);
  lane.run(list);
  if (isDrawing(0))
    later.push_back(mesh);
}

void waitsInTheLastFrame(ID3D12Device *device, List *list) {
  Lane lane(device);
  std::vector<Mesh> meshes{{makeBuffer(device)}};
  meshes[0].draw(list);
  for (int frame = 0; frame < 100; ++frame) {
    lane.run(list);
    if (frame == 99)
      lane.idle();
  }
}

void listHoldsIt(ID3D12Device *device, List *list) {
  Lane lane(device);
  const ComPtr<ID3D12Resource> buffer = makeBuffer(device);
  list->DiscardResource(buffer.Get(), nullptr);
  list->SetPrivateDataInterface(GUID{}, buffer.Get());
  lane.run(list);
}

void waitsInALibraryObject(ID3D12Device *device, List *list, bool byDeleter) {
  Lane lane(device);
  Mesh mesh{makeBuffer(device)};
  if (byDeleter) {
    const std::shared_ptr<void> guard(nullptr, [&](void *) { lane.idle(); });
    mesh.draw(list);
    lane.run(list);
    return;
  }
  std::optional<Waiter> guard(Waiter{&lane});
  mesh.draw(list);
  lane.run(list);
}

void pollsItsEvent(ID3D12Device *device, List *list, HANDLE event) {
  Lane lane(device);
  Mesh mesh{makeBuffer(device)};
  mesh.draw(list);
  lane.fence->SetEventOnCompletion(lane.run(list), event);
  while (WaitForSingleObject(event, 0) == WAIT_TIMEOUT) {
  }
}

void waitsInALambda(ID3D12Device *device, List *list, bool early) {
  Lane lane(device);
  Mesh mesh{makeBuffer(device)};
  const auto drain = [&] { lane.idle(); };
  mesh.draw(list);
  if (early)
    drain();
  lane.run(list);
  if (early)
    return; // expect: release-in-flight 'mesh.vertices'
  drain();
}

void callerWillSubmit(ID3D12Device *device, List *list, ID3D12Resource *target) {
  const ComPtr<ID3D12Resource> staging = makeBuffer(device);
  list->CopyResource(target, staging.Get()); // expect: note the list keeps no reference
} // expect: release-in-flight 'staging' is released before the command list that uses it is submitted

bool failureAbandonsTheList(ID3D12Device *device, List *list, ComPtr<ID3D12Resource> &out, bool fits) {
  const ComPtr<ID3D12Resource> staging = makeBuffer(device);
  list->DiscardResource(staging.Get(), nullptr);
  if (!fits)
    return false;
  out = staging;
  return true;
}

void silenced(ID3D12Device *device, List *list) {
  Lane lane(device);
  Mesh mesh{makeBuffer(device)};
  mesh.draw(list);
  lane.run(list);
} // NOLINT(d3d12-release-in-flight)
