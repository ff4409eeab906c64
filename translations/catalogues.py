#!/usr/bin/env python3
"""Keeps the translation catalogues in step with the source.

catalogues.py update   adds new texts as unfinished and drops those that are gone
catalogues.py check    fails on a missing, obsolete or unfinished text, or a mismatched placeholder
"""

import re
import shutil
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ElementTree
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PLACEHOLDER = re.compile(r"%L?(?:\d+|n)")
MNEMONIC = re.compile(r"(?<!&)&(?=\w)")


def copy_sources(target: Path) -> None:
    """lupdate gives a deferred text no context, so it reads copies in which none is deferred."""
    for folder in ("app", "core", "ui"):
        for source in sorted((ROOT / folder).rglob("*")):
            if source.suffix in (".cpp", ".h"):
                copy = target / source.relative_to(ROOT)
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_text(source.read_text("utf-8").replace("TR_LATER(", "Tr::tr("), "utf-8")


def update(catalogues: list[Path]) -> None:
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
    with tempfile.TemporaryDirectory() as sources:
        copy_sources(Path(sources))
        for catalogue in catalogues:
            # English is the source language, and needs only its plural forms.
            scope = ["-pluralonly"] if catalogue.stem.endswith("_en") else []
            options = ["-silent", "-no-obsolete", "-locations", "none", "-disable-heuristic", "similartext"]
            subprocess.run([lupdate, *options, *scope, "-I", sources, sources, "-ts", catalogue], check=True)


def faults_of(message: ElementTree.Element) -> list[str]:
    source = message.findtext("source", "")
    translation = message.find("translation")
    if translation is None or translation.get("type"):
        return ["unfinished"]
    faults: list[str] = []
    for form in translation.findall("numerusform") or [translation]:
        text = form.text or ""
        if not text.strip():
            faults.append("empty")
        elif set(PLACEHOLDER.findall(text)) != set(PLACEHOLDER.findall(source)):
            faults.append(f"placeholders differ in {text!r}")
        elif len(MNEMONIC.findall(text)) != len(MNEMONIC.findall(source)):
            faults.append(f"keyboard mnemonics differ in {text!r}")
    return faults


def messages_of(catalogue: Path) -> dict[str, ElementTree.Element]:
    return {
        message.findtext("source", "") + message.findtext("comment", ""): message
        for message in ElementTree.parse(catalogue).iter("message")
    }


def check(catalogues: list[Path]) -> list[str]:
    faults: list[str] = []
    with tempfile.TemporaryDirectory() as folder:
        copies = [Path(shutil.copy(catalogue, folder)) for catalogue in catalogues]
        update(copies)
        for catalogue, copy in zip(catalogues, copies):
            kept, wanted = messages_of(catalogue), messages_of(copy)
            for text in sorted(kept.keys() | wanted.keys()):
                found = ["missing"] if text not in kept else faults_of(kept[text])
                found = found if text in wanted else ["obsolete"]
                faults += [f"{catalogue.name}: {text!r}: {fault}" for fault in found]
    return faults


def main() -> int:
    catalogues = sorted((ROOT / "translations").glob("waterline_*.ts"))
    if sys.argv[1:] == ["update"]:
        update(catalogues)
        return 0
    if sys.argv[1:] == ["check"]:
        faults = check(catalogues)
        print("\n".join(faults) or f"{len(catalogues)} catalogues are complete.")
        return 1 if faults else 0
    print(__doc__, file=sys.stderr)
    return 2


if __name__ == "__main__":
    sys.exit(main())
