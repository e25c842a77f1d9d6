"""Cuts the site's fonts from Debian's, so that a visitor fetches only the characters that are needed."""
import hashlib
import io
import json
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from fontTools.ttLib import TTFont

NOTO = Path("/usr/share/fonts/truetype/noto")
CJK = "/usr/share/fonts/opentype/noto/NotoSansCJK-{}.ttc"
DEJAVU = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
SYMBOLA = Path("/usr/share/fonts/truetype/ancient-scripts/Symbola_hint.ttf")
# The face in the collection, the family that the language's translation asks for, and the codec whose
# repertoire is the characters in common use.
CJK_FACES = {
    "ja": (0, "Noto Sans CJK JP", "cp932"),
    "zh_CN": (2, "Noto Sans CJK SC", "gb2312"),
    "zh_TW": (3, "Noto Sans CJK TC", "big5"),
    "ko": (1, None, "johab"),
}
LATIN_AND_CYRILLIC = [*range(0x20, 0x250), *range(0x300, 0x460), *range(0x1E00, 0x1F00), *range(0x2000, 0x2070)]


@dataclass
class Fonts:
    files: dict = field(default_factory=dict)
    first: list = field(default_factory=list)
    by_language: dict = field(default_factory=dict)


def characters_of(path, face=0):
    return set(TTFont(path, fontNumber=face, lazy=True).getBestCmap())


def ranges_of(points):
    ranges = []
    for point in sorted(points):
        if ranges and ranges[-1][1] == point - 1:
            ranges[-1][1] = point
        else:
            ranges.append([point, point])
    return ranges


def subset(path, face, points, family):
    """Qt keeps one font of each family and weight, so a cut that is to be used beside another needs its own name."""
    cut = subprocess.run(
        ["hb-subset", path, f"--face-index={face}", "--unicodes-file=-", "--no-hinting", "--name-IDs=0,1,2,4,6,13",
         "--output-file=/dev/stdout"],
        input=",".join(f"{point:x}" for point in sorted(points)).encode(), capture_output=True, check=True).stdout
    font = TTFont(io.BytesIO(cut), recalcBBoxes=False, recalcTimestamp=False)
    for record in font["name"].names:
        if record.nameID in (1, 4):
            record.string = family
    out = io.BytesIO()
    font.save(out)
    return out.getvalue()


def make_fonts(root, cache, packed):
    fonts = Fonts()
    cache.mkdir(exist_ok=True)

    def add(name, path, face, points, family=None):
        family = family or f"zstep {name}"
        kept = cache / hashlib.sha1(repr((path, face, sorted(points), family)).encode()).hexdigest()
        if not kept.exists():
            kept.write_bytes(packed(subset(path, face, points, family)))
        fonts.files[f"{name}.bin"] = kept.read_bytes()
        return f"{name}.bin"

    def used_in(paths, least="\u2e80"):
        return {ord(each) for path in paths for each in path.read_text() if each >= least}

    for weight in ("Regular", "Bold"):
        fonts.first.append(add(f"first-{weight}", NOTO / f"NotoSans-{weight}.ttf", 0, LATIN_AND_CYRILLIC, "Noto Sans"))
    own_texts = [*root.glob("app/**/*.cpp"), *root.glob("engine/**/*.cpp"), *root.glob("lessons/**/*.yaml"), *root.glob("translations/*/*.ts")]
    fonts.first.append(add("first-signs", DEJAVU, 0, used_in(own_texts, " "), "DejaVu Sans"))
    fonts.first.append(add("first-code", DEJAVU.with_stem("DejaVuSansMono"), 0, range(0x20, 0x100), "DejaVu Sans Mono"))
    # The languages' names, and what an input method types for a number.
    wide = used_in(cache.parent.glob("app/names/*")) | {*range(0xFF0B, 0xFF1A), *map(ord, "ｅ、。・ー\u3000")}
    fonts.first.append(add("first-wide", CJK.format("Regular"), 0, wide))
    for language, (face, family, _) in CJK_FACES.items():
        if family:
            points = used_in(root.glob(f"translations/{language}/*.ts")) | set(range(0x3000, 0x3020))
            fonts.by_language[language] = [
                add(f"{language}-{weight}", CJK.format(weight), face, points, family) for weight in ("Regular", "Bold")]

    # The rest is for the users' own texts.
    index = []
    covered = set()

    def offer(name, path, face, points, language=""):
        if points:
            index.append({"file": add(name, path, face, points), "language": language, "ranges": ranges_of(points)})
            covered.update(points)

    every = characters_of(CJK.format("Regular")) - set(range(0x2E80))
    for language, (face, _, codec) in CJK_FACES.items():
        common = {point for point in every if chr(point).encode(codec, "ignore")}
        offer(f"common-{language}", CJK.format("Regular"), face, common, language)
    rare = sorted(every - covered)
    for start in range(0, len(rare), 4000):
        offer(f"rare-{start // 4000}", CJK.format("Regular"), 2, rare[start:start + 4000])
    scripts = sorted(NOTO.glob("NotoSans*-Regular.ttf"), key=lambda path: (path.name != "NotoSans-Regular.ttf", path.name))
    for path in [*scripts, NOTO / "NotoSerifTibetan-Regular.ttf", DEJAVU, SYMBOLA]:
        points = characters_of(path)
        # A script's font keeps all that it has, since its letters join.
        if len(points - covered) > 8:
            offer(path.stem.removesuffix("-Regular"), path, 0, points)
    fonts.files["index.bin"] = packed(json.dumps(index, separators=(",", ":")).encode())
    return fonts
