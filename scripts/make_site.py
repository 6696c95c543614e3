#!/usr/bin/env python3
"""Lays out the site. All that the page loads goes into a folder named by a hash of the whole build."""
import argparse
import base64
import hashlib
import json
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
PAGE = PROJECT / "src/app/web/page"
WORKER = PROJECT / "src/app/web/service_worker/service-worker.js"
ICON = PROJECT / "assets/desktop/updraft.svg"
VERSION_DIGITS = 12


def draw_icon(side_px: int, style: str = "") -> bytes:
    with tempfile.NamedTemporaryFile("w", suffix=".css") as sheet:
        print(style, file=sheet, flush=True)
        command = ["rsvg-convert", f"--width={side_px}", f"--stylesheet={sheet.name}", str(ICON)]
        return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


def installation_files() -> dict[str, bytes]:
    """An installed app remembers these addresses, so they hold no version."""
    return {
        "manifest.webmanifest": (PAGE / "manifest.webmanifest").read_bytes(),
        "icon-192.png": draw_icon(192),
        "icon-512.png": draw_icon(512),
        # A phone rounds the corners itself.
        "icon-square.png": draw_icon(360, "g { clip-path: none }"),
    }


def page_text() -> str:
    """The page holds its style and its watchdog, so it can offer another try when nothing else arrives."""
    text = (PAGE / "index.html").read_text()
    for name, tag, element in (
        ("style.css", "style", '<link rel="stylesheet" href="style.css" />'),
        ("watchdog.js", "script", '<script src="watchdog.js"></script>'),
    ):
        text = text.replace(element, f"<{tag}>\n{(PAGE / name).read_text()}</{tag}>")
    return text


def digest_of(contents: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(contents).digest()).decode()


def site_files(parts: Path) -> dict[str, bytes]:
    modules = [file for file in PAGE.glob("*.js") if file.name != "watchdog.js"]
    loaded = sorted([*modules, *parts.glob("*.bin"), ICON])
    kept = {f"@VERSION@/{file.name}": file.read_bytes() for file in loaded} | installation_files()
    digests = json.dumps({path: digest_of(contents) for path, contents in kept.items()})
    page = page_text()
    worker = WORKER.read_text().replace('"@DIGESTS@"', json.dumps(digests))
    version = hashlib.sha256((page + worker).encode()).hexdigest()[:VERSION_DIGITS]
    return {path.replace("@VERSION@", version): contents for path, contents in kept.items()} | {
        "licences.txt": (parts / "licences.txt").read_bytes(),
        "index.html": page.replace("@VERSION@", version).encode(),
        "service-worker.js": worker.replace("@VERSION@", version).encode(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", type=Path, help="the folder with the compressed programs and licences.txt")
    parser.add_argument("site", type=Path)
    arguments = parser.parse_args()
    files = site_files(arguments.parts)
    for path, contents in files.items():
        (arguments.site / path).parent.mkdir(parents=True, exist_ok=True)
        (arguments.site / path).write_bytes(contents)
    for folder in arguments.site.iterdir():
        is_version = re.fullmatch(f"[0-9a-f]{{{VERSION_DIGITS}}}", folder.name)
        if is_version and f"{folder.name}/main.js" not in files:
            shutil.rmtree(folder)


if __name__ == "__main__":
    main()
