#include "proof/Tracker.h"

#include <iterator>

namespace mipgen
{
namespace
{

void ReleaseEveryReference(IUnknown* object)
{
    // The added reference makes this safe for an object that only the runtime still holds.
    object->AddRef();
    while (object->Release() != 0)
    {
    }
}

} // namespace

Tracker::Tracker(size_t callToFail) : m_callToFail(callToFail) {}

HRESULT Tracker::BeginCall(const char* name)
{
    m_latestCall = name;
    if (++m_callCount != m_callToFail)
        return S_OK;
    m_failedCall = name;
    return kInjectedFailure;
}

Tracker::Registration Tracker::Register(const char* type, IUnknown* object)
{
    const size_t key = m_recordCount++;
    {
        const std::lock_guard<std::mutex> lock(m_ledger->mutex);
        m_ledger->records.emplace(key, Record{{type, m_latestCall, m_callCount}, object});
    }
    return {nullptr, [ledger = m_ledger, key](void*) {
                const std::lock_guard<std::mutex> lock(ledger->mutex);
                ledger->records.erase(key);
            }};
}

std::vector<LiveObject> Tracker::LiveObjects() const
{
    const std::lock_guard<std::mutex> lock(m_ledger->mutex);
    std::vector<LiveObject> objects;
    objects.reserve(m_ledger->records.size());
    for (const auto& [key, record] : m_ledger->records)
        objects.push_back(record.description);
    return objects;
}

void Tracker::DestroyLeakedObjects()
{
    // Newest first, and looked up afresh each time, since one object can take older ones with it.
    for (;;)
    {
        std::unique_lock<std::mutex> lock(m_ledger->mutex);
        if (m_ledger->records.empty())
            return;
        const auto newest = m_ledger->records.extract(std::prev(m_ledger->records.end()));
        lock.unlock();

        if (newest.mapped().object)
            ReleaseEveryReference(newest.mapped().object);
    }
}

} // namespace mipgen
