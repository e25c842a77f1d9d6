"""Puts the site together: build.py BUILD_FOLDER ZSTEP. docs/browser.md says what is where."""
import hashlib
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from fonts import make_fonts

ROOT = Path(__file__).resolve().parents[2]
PAGE = ROOT / "app/web/site"


def packed(data):
    return subprocess.run(["libdeflate-gzip", "-12"], input=data, capture_output=True, check=True).stdout


def site_texts():
    """Those of SiteTexts.h, by language."""
    sources = re.findall(r'"Site",\s*"(.*?)"', (ROOT / "app/web/SiteTexts.h").read_text())
    texts = {}
    for path in sorted(ROOT.glob("translations/*/interface.ts")):
        messages = ElementTree.parse(path).findall("context[name='Site']/message")
        known = {each.findtext("source"): each.findtext("translation") for each in messages}
        texts[path.parent.name] = [known.get(source) or source for source in sources]
    return texts


def main(build, zstep):
    fonts = make_fonts(ROOT, build / "fonts", packed)
    scripts = {path.name: path.read_bytes() for path in sorted(PAGE.iterdir())
               if path.suffix in (".js", ".css") and path.name != "offline.js"}
    scripts["zstep.js"] = (build / "zstep.js").read_bytes()
    scripts["zstep.svg"] = (ROOT / "packaging/zstep.svg").read_bytes()
    files = {
        **scripts,
        "zstep.bin": packed((build / "zstep.wasm").read_bytes()),
        **{f"packs/{path.stem}.bin": packed(path.read_bytes()) for path in sorted(build.glob("packs/*.rcc"))},
        **{f"fonts/{name}": data for name, data in fonts.files.items()},
    }
    folder = "app-" + hashlib.sha1(b"".join(files.values())).hexdigest()[:10]
    facts = {
        "folder": folder,
        "programBytes": len(files["zstep.bin"]),
        "scripts": list(scripts),
        "firstFonts": fonts.first,
        "languageFonts": fonts.by_language,
        "texts": site_texts(),
    }
    index = (PAGE / "index.html").read_text().replace("@APP@", folder)
    index = index.replace("@FACTS@", json.dumps(facts, ensure_ascii=False).replace("<", "\\u003c"))

    site = build / "site"
    shutil.rmtree(site, ignore_errors=True)
    for name, data in {
        **{f"{folder}/{name}": data for name, data in files.items()},
        "index.html": index.encode(),
        "offline.js": (PAGE / "offline.js").read_bytes(),
    }.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(data)
    subprocess.run([ROOT / "packaging/licences", "web", site / "licences.txt"], check=True)

    reading = build / "read/course.html"
    if not reading.exists() or reading.stat().st_mtime < zstep.stat().st_mtime:
        subprocess.run([zstep, "export", "course", "--lang", "en", "--out", reading], check=True)
    shutil.copytree(reading.parent, site / "read")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]).resolve())
