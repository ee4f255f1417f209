"""A rewrite by search and replace, which the oracles have to catch."""

import re
from collections.abc import Sequence
from pathlib import Path

from harness.tidy import Diagnostic

_INCLUDE = '#include "FakeD3D12.h"\n'
_DECLARATION = re.compile(
    r"(?m)^( +)(ID3D\w+) \*(\w+)(?: = nullptr| = NULL|\{\}| = (Make\w+\(.*\)))?;"
)

# NAME stands for any rewritten variable. The edits are made in this order.
_EDITS = (
    (r"(?m)^( +)(?:NAME)->Release\(\);", r"\1;"),
    (r"\b(?:SAFE_RELEASE|SafeRelease|Drop)\(&?(?:NAME)\);", ";"),
    (r"\b(Bind|Describe|Upload|LogAddress|Signal)\((NAME)\b(?=[,)])", r"\1(\2.Get()"),
    (r"\b(CopyResource\(\w+, )(NAME)\)", r"\1\2.Get())"),
    (r"\b(Retire|push_back)\((NAME)\)", r"\1(\2.Detach())"),
    (r"(return |\*out = |scene\.\w+ = )(NAME);", r"\1\2.Detach();"),
)


def _declare(match: re.Match[str]) -> str:
    indent, interface, name, call = match.groups()
    adoption = f" {name}.Attach({call});" if call else ""
    return f"{indent}Microsoft::WRL::ComPtr<{interface}> {name};{adoption}"


def _rewrite_namespace(text: str) -> str:
    if names := "|".join(match[3] for match in _DECLARATION.finditer(text)):
        text = _DECLARATION.sub(_declare, text)
        for pattern, replacement in _EDITS:
            text = re.sub(pattern.replace("NAME", names), replacement, text)
    return text


def fix(source: Path, _flags: Sequence[str], _checks: str) -> list[Diagnostic]:
    """A `Fixer` that makes each interface pointer a ComPtr and deletes its releases."""
    text = "".join(map(_rewrite_namespace, re.split(r"(?m)^(?=namespace )", source.read_text())))
    if "<wrl/client.h>" not in text:
        text = text.replace(_INCLUDE, _INCLUDE + "#include <wrl/client.h>\n")
    source.write_text(text)
    return []
