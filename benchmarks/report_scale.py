"""Measures how d3d12-audit's time and memory grow with the number of findings and of fixes.

Each function leaks one pointer. All are in one file, which declares its own interfaces, so that
neither headers nor the number of files hide the cost of the report.
"""

import argparse
import os
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

_PRELUDE = """\
struct IUnknown {
  virtual unsigned AddRef() = 0;
  virtual unsigned Release() = 0;
};
struct ID3D12Heap : IUnknown {};
struct ID3D12Device : IUnknown { virtual long CreateHeap(ID3D12Heap **) = 0; };
namespace Microsoft::WRL {
template <class T> struct ComPtr {
  ~ComPtr();
  T *operator->() const;
  T **operator&();
  void Reset();
};
}
bool flip();
"""

_FUNCTION = """
bool load{index}(ID3D12Device *device) {{
  ID3D12Heap *heap = nullptr;
  if (device->CreateHeap(&heap) < 0)
    return false;
  if (flip())
    return false;
  heap->Release();
  return true;
}}
"""

_RUNS: dict[str, list[str]] = {
    "text": [],
    "--sarif": ["--sarif=out.sarif"],
    "--write-baseline": ["--write-baseline=known.json"],
    "--baseline": ["--baseline=known.json"],
    "--diff": ["--diff"],
}


def measure(audit: Path, folder: Path, flags: list[str], count: int) -> tuple[float, float]:
    """Returns the seconds of CPU time, and the peak in MiB."""
    command = [str(audit), "-j1", "--checks=-d3d12-raw-ownership", *flags, "a.cpp", "--"]
    with tempfile.TemporaryFile() as output:
        # A patch has the standard output to itself.
        main_output = subprocess.DEVNULL if "--diff" in flags else output.fileno()
        child = subprocess.Popen(command, cwd=folder, stdout=main_output, stderr=output)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        output.seek(max(0, output.seek(0, os.SEEK_END) - 200))
        last = output.read().decode()
    if not re.search(rf" {count} (findings|more in the baseline).*\n\Z", last):
        sys.exit(f"{last}\n{audit} did not report {count} findings")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    build = Path(os.environ.get("BUILD_DIR", Path(__file__).parent.parent / "build"))
    parser.add_argument("--audit", type=Path, default=build / "bin/d3d12-audit")
    parser.add_argument("--count", type=int, default=1000, help="the smaller number of findings")
    options = parser.parse_args()
    audit = options.audit.resolve()
    counts = options.count, 10 * options.count
    print(f"{'':18}{counts[0]:10}{counts[1]:10}{'ratio':>7}{'peak':>10}")
    with tempfile.TemporaryDirectory() as scratch:
        small, large = Path(scratch, "small"), Path(scratch, "large")
        for count, folder in zip(counts, (small, large), strict=True):
            folder.mkdir()
            functions = (_FUNCTION.format(index=index) for index in range(count))
            (folder / "a.cpp").write_text(_PRELUDE + "".join(functions))
        for label, flags in _RUNS.items():
            # The short run is the noisy one.
            few = statistics.median(measure(audit, small, flags, counts[0])[0] for _ in range(5))
            many, peak = measure(audit, large, flags, counts[1])
            print(
                f"{label:18}{few:8.2f} s{many:8.2f} s{many / few:7.1f}{peak:6.0f} MiB", flush=True
            )


if __name__ == "__main__":
    main()
