"""Prints a large function or class with one leak, for the speed benchmark and for the tests.

It declares its own two interfaces, so that no header hides the cost of the analysis.
"""

import argparse
from collections.abc import Callable, Iterator

_PRELUDE = """\
struct GUID { int value; };
struct IUnknown {
  virtual long QueryInterface(const GUID &, void **) = 0;
  virtual unsigned AddRef() = 0;
  virtual unsigned Release() = 0;
};
struct ID3D12Heap : IUnknown {};
struct ID3D12Device : IUnknown { virtual long CreateHeap(ID3D12Heap **) = 0; };
[[noreturn]] void fatal();
bool flip();
void use(IUnknown *);
"""


def optional_objects(count: int, release_if: str) -> Iterator[str]:
    """2^count paths. A release tests the pointer or the flag. The one in the middle is missing."""
    for index in range(count):
        leak = f" // expect: missing-release 'heap{index}'" if index == count // 2 else ""
        yield f"const bool wanted{index} = flip();"
        yield f"ID3D12Heap *heap{index} = nullptr;"
        yield f"if (wanted{index} && dev->CreateHeap(&heap{index}) < 0) fatal();{leak}"
    for index in range(count):
        if index != count // 2:
            yield f"if ({release_if}{index}) heap{index}->Release();"


def nested_blocks(count: int) -> Iterator[str]:
    """An object to each block. The block in the middle can be left without its release."""
    for index in range(count):
        yield f"ID3D12Heap *heap{index} = nullptr;"
        yield f"while (dev->CreateHeap(&heap{index}) >= 0) {{"
        yield f"use(heap{index});"
    for index in reversed(range(count)):
        if index == count // 2:
            yield f"if (flip()) break; // expect: early-return-leak 'heap{index}'"
        yield f"heap{index}->Release();"
        yield "}"


def class_fields(count: int) -> Iterator[str]:
    """The field in the middle is left out of the teardown."""
    yield "class Large {"
    yield from (f"ID3D12Heap *heap{index} = nullptr;" for index in range(count))
    yield "public: bool init(ID3D12Device *dev) {"
    for index in range(count):
        leak = f" // expect: missing-release 'heap{index}'" if index == count // 2 else ""
        yield f"if (dev->CreateHeap(&heap{index}) < 0) return false;{leak}"
    yield "return true; } ~Large() {"
    yield from (f"if (heap{n}) heap{n}->Release();" for n in range(count) if n != count // 2)
    yield "} };"


def in_function(body: Iterator[str]) -> Iterator[str]:
    yield from ("void large(ID3D12Device *dev) {", *body, "}")


SHAPES: dict[str, Callable[[int], Iterator[str]]] = {
    "optional-objects": lambda count: in_function(optional_objects(count, release_if="heap")),
    "flagged-objects": lambda count: in_function(optional_objects(count, release_if="wanted")),
    "nested-blocks": lambda count: in_function(nested_blocks(count)),
    "class-fields": class_fields,
}


def source(shape: str, count: int) -> str:
    return "\n".join([_PRELUDE, *SHAPES[shape](count), ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shape", choices=SHAPES)
    parser.add_argument("count", type=int)
    arguments = parser.parse_args()
    print(source(arguments.shape, arguments.count), end="")


if __name__ == "__main__":
    main()
