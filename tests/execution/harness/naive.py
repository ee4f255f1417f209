"""A rewrite by search and replace, which the oracles have to catch."""

import re

_INCLUDE = '#include "FakeD3D12.h"\n'
_DECLARATION = re.compile(r"\b(ID3D\w+) \*(\w+) = nullptr;")


def rewrite(text: str) -> str:
    """Makes every null-initialised pointer a ComPtr and deletes its releases."""
    names = "|".join({name for _, name in _DECLARATION.findall(text)})
    if not names:
        return text
    text = _DECLARATION.sub(r"Microsoft::WRL::ComPtr<\1> \2;", text)
    releases = (r"\b(?:N)->Release\(\)", r"(?:SAFE_RELEASE|SafeRelease|Drop)\(&?(?:N)\)")
    for release in releases:
        text = re.sub(release.replace("(?:N)", f"(?:{names})") + ";", ";", text)
    text = re.sub(rf"\b(Bind|Describe|Upload|Retire|push_back)\(({names})\)", r"\1(\2.Get())", text)
    text = re.sub(rf"(= |return )({names});", r"\1\2.Get();", text)
    return text.replace(_INCLUDE, _INCLUDE + "#include <wrl/client.h>\n")
