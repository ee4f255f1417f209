// A queued job captures a raw pointer to a blob that dies before the job runs.
#include <windows.h>
#include <d3d12.h>
#include <wrl/client.h>
#include <functional>
#include <string>
#include <utility>
#include <vector>

using Microsoft::WRL::ComPtr;

void WriteFileBytes(const std::wstring &path, const void *bytes, size_t size);

class JobList {
public:
  void Post(std::function<void()> job) { jobs_.push_back(std::move(job)); }
  void RunAll() {
    for (auto &job : jobs_)
      job();
    jobs_.clear();
  }

private:
  std::vector<std::function<void()>> jobs_;
};

static void QueueSave(JobList &jobs, ID3D12PipelineState *pipeline, const std::wstring &path) {
  ComPtr<ID3DBlob> cached;
  if (FAILED(pipeline->GetCachedBlob(&cached)))
    return;
  ID3DBlob *blob = cached.Get();
  jobs.Post([blob, path] { // BUG(blob|cached) // WRONG
  jobs.Post([blob, path, keepAlive = cached] { // NEEDED
    WriteFileBytes(path, blob->GetBufferPointer(), blob->GetBufferSize());
  });
}

void SavePipelines(ID3D12PipelineState *opaque, ID3D12PipelineState *shadow) {
  JobList jobs;
  QueueSave(jobs, opaque, L"opaque.pso");
  QueueSave(jobs, shadow, L"shadow.pso");
  jobs.RunAll();
}
