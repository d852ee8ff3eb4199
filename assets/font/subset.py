"""Cuts the window's font out of WenQuanYi Micro Hei: subset.py path/to/wqy-microhei.ttc"""

import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
LATIN_AND_PUNCTUATION = "20-7e,a0-17f,2010-2026,3000-3011,ff01-ff1f"


def common_hanzi() -> str:
    """The 3,755 characters of the first level of GB 2312."""
    codes = (bytes([row, place]) for row in range(0xB0, 0xD8) for place in range(0xA1, 0xFF))
    return "".join(code.decode("gb2312", errors="ignore") for code in codes)


def characters_in_source() -> str:
    sources = [HERE / "../../src/app/text.rs", HERE / "../../src/game/level/built_in.rs"]
    return "".join({character for path in sources for character in path.read_text(encoding="utf-8")})


subprocess.run(
    [
        "pyftsubset",
        sys.argv[1],
        "--font-number=0",
        f"--unicodes={LATIN_AND_PUNCTUATION}",
        f"--text={common_hanzi()}{characters_in_source()}",
        "--no-hinting",
        "--notdef-outline",
        "--layout-features=",
        "--drop-tables+=vhea,vmtx,FFTM",
        "--name-IDs=*",
        f"--output-file={HERE / 'micro-hei-subset.ttf'}",
    ],
    check=True,
)
