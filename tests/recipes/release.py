"""A repository with a release, laid out in a folder as GitHub lays it out below its address."""

import hashlib
import shlex
import shutil
import subprocess
from pathlib import Path

from workspace import BIN, ROOT

VERSION = subprocess.check_output([BIN / "d3d12-audit", "--version"], text=True).split()[1]


def publish(repository: Path, system: str = "linux", archive_format: str = "gztar") -> Path:
    """Returns the archive. Its program leads to the build's; tests/package has the real one."""
    folder = repository / f"releases/download/v{VERSION}"
    name = f"d3d12-tidy-{VERSION}-{system}-x86_64"
    program = folder / name / "bin/d3d12-audit"
    program.parent.mkdir(parents=True)
    program.write_text(f'#!/bin/sh\nexec {shlex.quote(str(BIN / "d3d12-audit"))} "$@"\n')
    program.chmod(0o755)
    archive = Path(shutil.make_archive(str(folder / name), archive_format, folder, name))
    shutil.rmtree(folder / name)
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    (folder / "SHA256SUMS").write_text(f"{'0' * 64}  other.zip\n{digest}  {archive.name}\n")
    return archive


def copy_sources(repository: Path) -> None:
    shutil.copytree(ROOT / "scripts", repository / "scripts")
    for name in ".pre-commit-hooks.yaml", "CMakeLists.txt":
        shutil.copy(ROOT / name, repository)
