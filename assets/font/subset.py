"""Cuts the browser's font out of the desktop's. It needs fonttools from PyPI."""

from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib.scaleUpem import scale_upem  # type: ignore[import-untyped]

HERE = Path(__file__).resolve().parent
LATIN_AND_ELLIPSIS = [*range(0x20, 0x7F), *range(0xA0, 0x100), 0x2026]
# On so coarse a grid most steps of an outline take one byte, and no screen shows the difference.
UNITS_PER_EM = 256


def characters_in_catalogues() -> str:
    characters: set[str] = set()
    for path in (HERE / "../../locales").glob("*.ftl"):
        shown, _, _ = path.read_text(encoding="utf-8").partition("### Desktop only")
        characters.update(shown)
    return "".join(sorted(characters))


options = subset.Options(notdef_outline=True, layout_features=[], name_IDs=[0, 13, 14])
subsetter = subset.Subsetter(options)
subsetter.populate(text=characters_in_catalogues(), unicodes=LATIN_AND_ELLIPSIS)
font = subset.load_font(str(HERE / "micro-hei.ttf"), options)
subsetter.subset(font)
scale_upem(font, UNITS_PER_EM)
font.save(HERE / "micro-hei-subset.ttf")
