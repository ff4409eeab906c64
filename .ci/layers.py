#!/usr/bin/env python3
"""Fails if a folder includes one that its CMakeLists.txt lists later, or a Qt module that is not its own."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OWN_HEADER = re.compile(r'#include "(.+)/[^/]+\.h"')
CHARTS_HEADER = re.compile(r"#include <(QtCharts|QChart|QLegend|Q\w+Series|Q\w+Axis)\b")


def ordered_folders() -> list[str]:
    folders: list[str] = []
    for top in ("core", "ui"):
        listed = re.search(r"waterline_folders\((.*?)\)", (ROOT / top / "CMakeLists.txt").read_text(), re.S)
        folders += [f"{top}/{name}" for name in listed.group(1).split()] if listed else []
    return folders


def faults_in(source: Path, allowed: list[str]) -> list[str]:
    text = source.read_text("utf-8")
    faults = [f"includes {folder}" for folder in OWN_HEADER.findall(text) if folder not in allowed]
    if allowed[-1] != "ui/charts" and CHARTS_HEADER.search(text):
        faults.append("includes Qt Charts")
    return [f"{source.relative_to(ROOT)} {fault}" for fault in faults]


def main() -> int:
    folders = ordered_folders()
    faults = [
        fault
        for position, folder in enumerate(folders)
        for source in sorted((ROOT / folder).glob("*"))
        if source.suffix in (".cpp", ".h")
        for fault in faults_in(source, folders[: position + 1])
    ]
    print("\n".join(faults) or f"{len(folders)} folders are in order.")
    return 1 if faults or not folders else 0


if __name__ == "__main__":
    sys.exit(main())
