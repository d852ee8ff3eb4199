"""Cuts the browser's font out of the desktop's. It needs fonttools from PyPI."""

import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
LATIN_AND_ELLIPSIS = "20-7e,a0-ff,2026"


def characters_in_catalogues() -> str:
    characters: set[str] = set()
    for path in (HERE / "../../locales").glob("*.ftl"):
        shown, _, _ = path.read_text(encoding="utf-8").partition("### Desktop only")
        characters.update(shown)
    return "".join(sorted(characters))


subprocess.run(
    [
        "pyftsubset",
        HERE / "micro-hei.ttf",
        f"--unicodes={LATIN_AND_ELLIPSIS}",
        f"--text={characters_in_catalogues()}",
        "--notdef-outline",
        "--layout-features=",
        "--name-IDs=0,13,14",
        f"--output-file={HERE / 'micro-hei-subset.ttf'}",
    ],
    check=True,
)
