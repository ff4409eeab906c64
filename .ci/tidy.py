#!/usr/bin/env python3
"""Runs clang-tidy on every source, a folder at a time through its unity file, so that Qt is parsed less often."""

import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
SEARCH_PATH_OR_MACRO = re.compile(r" (-[ID]\S+|-isystem \S+)")


def sources_in(unit: Path) -> set[Path]:
    included = re.findall(r'#include "(.+\.cpp)"', unit.read_text("utf-8")) if unit.suffix == ".cxx" else [unit]
    return {Path(source) for source in included if not Path(source).is_relative_to(BUILD)}


def units_of(commands: list[dict[str, str]]) -> list[Path]:
    """Sources that the build leaves out, such as the fuzzers, are units of their own."""
    units = [Path(command["file"]) for command in commands if sources_in(Path(command["file"]))]
    built = {source for unit in units for source in sources_in(unit)}
    sources = {source for folder in ("app", "core", "ui", "tests") for source in (ROOT / folder).rglob("*.cpp")}
    return units + sorted(sources - built)


def shared_flags(commands: list[dict[str, str]]) -> list[str]:
    """One set for all units lets them share a precompiled header. Clang cannot read the build's own."""
    found = dict.fromkeys(flag for command in commands for flag in SEARCH_PATH_OR_MACRO.findall(command["command"]))
    flags = ["-std=c++20", "-fPIC", *shlex.split(" ".join(found))]
    header, compiled = ROOT / "tests/support/precompiled.h", BUILD / "tidy.pch"
    precompile = ["clang++-22", "-x", "c++-header", "-fpch-instantiate-templates", str(header), "-o", str(compiled)]
    subprocess.run([*precompile, *flags], check=True)
    return [*flags, "-include-pch", str(compiled)]


def is_tidy(unit: Path, flags: list[str]) -> bool:
    command = ["clang-tidy-22", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(unit), "--", *flags]
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout, flush=True)
    return result.returncode == 0


def main() -> int:
    commands = json.loads((BUILD / "compile_commands.json").read_text("utf-8"))
    flags = shared_flags(commands)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda unit: is_tidy(unit, flags), units_of(commands)))
    print(f"{sum(results)} of {len(results)} units are tidy.")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
