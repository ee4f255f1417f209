"""Blocks, branches and loops."""

from collections.abc import Iterator
from contextlib import contextmanager

from generator import interfaces
from generator.acquire import fill
from generator.builder import FLAGS, MAX_DEPTH, Builder, State, Variable
from generator.exits import leave_if
from generator.releases import close_scope, release_now


def _body(b: Builder) -> None:
    b.statements(b.pick(1, 2, 2, 3))
    close_scope(b)


def block(b: Builder) -> bool:
    if b.depth >= MAX_DEPTH:
        return False
    with b.scope("{"):
        _body(b)
    return True


def branch(b: Builder) -> bool:
    flag = b.pick(*FLAGS, "", "", "")
    if flag in b.known_flags or not b.fork():
        return False
    known = b.known_flags
    if flag:
        b.known_flags = known | {b.flag(flag)}
    other = b.states()
    has_else = b.chance(0.3)
    test, opposite = (flag, FLAGS[flag]) if flag else ("Supported()", "!Supported()")
    with b.scope(f"if ({b.pick(test, test, opposite)}) {{", "" if has_else else "}"):
        _body(b)
    if has_else:
        before, other = other, b.states()
        for variable, state in before.items():
            variable.state = state
        with b.scope("} else {"):
            _body(b)
    b.join(other)
    b.known_flags = known
    return True


@contextmanager
def _jump_target(b: Builder, *keywords: str, reused: Variable | None = None) -> Iterator[None]:
    """Keeps outer variables as they are, so that every jump arrives in the same state."""
    thawed = [each for each in b.variables if not each.frozen and each is not reused]
    for variable in thawed:
        variable.frozen = True
    outer = b.jumps, b.in_loop
    b.jumps = dict.fromkeys(keywords, b.depth + 1)
    b.in_loop = b.in_loop or "continue" in keywords
    yield
    b.jumps, b.in_loop = outer
    for variable in thawed:
        variable.frozen = False


def _loop_head(b: Builder) -> str | None:
    if not b.once("loop") or not b.fork(2):
        return None
    if b.chance(0.5):
        return "while (Pending()) {"
    return f"for (UINT i = 0; i < {b.parameter('UINT ', 'count', 'host.count()')}; ++i) {{"


def loop(b: Builder) -> bool:
    head = _loop_head(b)
    if not head:
        return False
    with _jump_target(b, "break", "continue"), b.scope(head):
        _body(b)
    return True


def loop_reusing_pointer(b: Builder) -> bool:
    head = _loop_head(b)
    if not head:
        return False
    variable = b.declare(b.pick(*interfaces.CREATABLE))
    variable.state = State.MAYBE
    with _jump_target(b, "break", "continue", reused=variable), b.scope(head):
        if not b.slips():
            release_now(b, variable)
        fill(b, variable)
        b.statements(1)
        close_scope(b)
    variable.state = State.MAYBE
    return True


def adapter_loop(b: Builder) -> bool:
    if not b.can_declare or not b.once("loop") or not b.fork(2):
        return False
    factory = b.parameter("IDXGIFactory1 *", "factory")
    adapter = b.declare(interfaces.ADAPTER, "adapter")
    test = b.pick("{} != DXGI_ERROR_NOT_FOUND", "SUCCEEDED({})")
    found = test.format(f"{factory}->EnumAdapters1(i, &{adapter.name})")
    with _jump_target(b, "break", "continue"), b.scope(f"for (UINT i = 0; {found}; ++i) {{"):
        adapter.state, adapter.depth = State.OWNED, b.depth
        leave_if(b, "!Supported()")
        b.emit(f"Bind({adapter.name});")
        close_scope(b)
    return True


def do_once(b: Builder) -> bool:
    """`do { ... break; ... } while (false)`."""
    if not b.fork(2):
        return False
    with _jump_target(b, "break"), b.scope("do {", "} while (false);"):
        _body(b)
    return True


def switch(b: Builder) -> bool:
    if not b.fork(2):
        return False
    b.emit("switch (Quality()) {")
    for label in ("case 0", "default"):
        with _jump_target(b, "break"), b.scope(f"{label}: {{"):
            b.statements(b.pick(1, 2))
            close_scope(b)
            b.emit("break;")
    b.emit("}")
    return True
