"""Cut the two embedded fonts from their originals: subset.py KAI.ttf INTER.otf"""

import string
import sys
from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

COPYRIGHT, LICENCE, LICENCE_URL = 0, 13, 14


def cut(font: TTFont, text: str, family: str) -> None:
    """Keep only `text`, and save beside this script under a name of our own."""
    options = subset.Options(
        layout_features=[], hinting=False, name_IDs=[COPYRIGHT, LICENCE, LICENCE_URL]
    )
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=text)
    subsetter.subset(font)

    name = family.replace(" ", "") + "-Bold"
    names = {1: family, 2: "Bold", 3: name, 4: f"{family} Bold", 6: name}
    for name_id, value in names.items():
        font["name"].setName(value, name_id, 3, 1, 0x409)
    suffix = ".ttf"
    if "CFF " in font:
        cff = font["CFF "].cff
        cff.fontNames = [name]
        cff[0].FamilyName, cff[0].FullName = family, names[4]
        suffix = ".otf"
    font.save(Path(__file__).with_name(name + suffix))


def main() -> None:
    kai, sans = (TTFont(path, recalcTimestamp=False) for path in sys.argv[1:])
    cut(kai, "帥仕相俥傌炮兵將士象車馬包卒", "Qipan Kai")
    # The tailed l keeps the square l1 from reading as 11.
    features = sans["GSUB"].table
    variant = next(
        f for f in features.FeatureList.FeatureRecord if f.FeatureTag == "cv05"
    )
    lookup = features.LookupList.Lookup[variant.Feature.LookupListIndex[0]].SubTable[0]
    tailed = getattr(lookup, "ExtSubTable", lookup).mapping[
        sans.getBestCmap()[ord("l")]
    ]
    for table in sans["cmap"].tables:
        if ord("l") in table.cmap:
            table.cmap[ord("l")] = tailed
    cut(sans, string.digits + string.ascii_letters + "?%", "Qipan Sans")


if __name__ == "__main__":
    main()
