#!/usr/bin/env python3
"""Runs clang-tidy on sources as one unit, and checks that each source and header includes what it uses.

One unit parses the system's headers once, but a missing include would hide in it behind a neighbour's. So
each file is made a submodule, to which clang shows only what that file has included. A unit that has passed
before, with the very same text, flags and linter, is not checked again.
"""
import argparse
import hashlib
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CLANG = "clang++-22"
CLANG_TIDY = "clang-tidy-22"

# These headers are meant to be read more than once, or they obey the macros of the file that includes them.
TEXTUAL = re.compile(r"/(foreach_target\.h|cassert|glfw3native\.h|gl2ext\.h)$")
# The standard headers include each other. The others hold "#pragma once" and are shared by several headers,
# so only the first of those would see them if they were not submodules.
SHARED = re.compile(r"/(c\+\+/\d+/\w+|glm/.*\.h(pp)?|nlohmann/detail/abi_macros\.hpp|emscripten/\w+\.h)$")
# The first of these does not compile without the second, which it does not include.
JOINED = {"/glm/detail/_vectorize.hpp": "/glm/detail/qualifier.hpp"}


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def found_in(files: list[Path], pattern: str) -> list[str]:
    return sorted({found for file in files for found in re.findall(pattern, file.read_text(), re.MULTILINE)})


def files_read(sources: list[Path], flags: list[str]) -> list[Path]:
    includes = [word for source in sources for word in ("-include", str(source))]
    rule = output_of(CLANG, *flags, *includes, "-w", "-M", "-MT", "unit", os.devnull).replace("\\\n", "")
    names = re.findall(r"(?:\\ |\S)+", rule)[1:]
    return sorted({Path(name.replace("\\ ", " ")).resolve() for name in names} - {Path(os.devnull)})


def digest_of(files: list[Path], flags: list[str]) -> str:
    """Leaves the checkout's own path out, so that checkouts share what has passed."""
    command = " ".join([output_of(CLANG_TIDY, "--version"), *flags])
    digest = hashlib.sha256(command.replace(str(ROOT), "").encode())
    for content in sorted(file.read_bytes() for file in [*files, ROOT / ".clang-tidy", Path(__file__)]):
        digest.update(content)
    return digest.hexdigest()


def module_map(sources: list[Path], files: list[Path]) -> str:
    own = [file for file in files if file.is_relative_to(ROOT)]
    names = found_in(own, r"^#include <(.+)>")
    # The shortest path tells <fcntl.h> from <bits/fcntl.h>.
    by_length = sorted(files, key=lambda file: len(str(file)))
    named = {next((file for file in by_length if str(file).endswith(f"/{name}")), None) for name in names}
    submodules: dict[str, list[Path]] = {f"source {index}": [] for index in range(len(sources))}
    for file in files:
        name = str(file)
        if file.suffix != ".cpp" and not TEXTUAL.search(name) and (
                file in own or file in named or SHARED.search(name)):
            for header, partner in JOINED.items():
                name = name.replace(header, partner)
            submodules.setdefault(name, []).append(file)
    lines = [f'module "{name}" {{ ' + "".join(f'header "{file}" ' for file in headers) + "export * }"
             for name, headers in submodules.items()]
    return "\n".join(["module unit {", *lines, "}"])


def unit_text(sources: list[Path]) -> str:
    # Only the first submodule to open an anonymous namespace would see into it, so all are opened here.
    spaces = found_in(sources, r"^namespace ([a-z_:]+) \{")
    lines = ["namespace {}", *(f"namespace {name} {{ namespace {{}} }} // NOLINT" for name in spaces)]
    for index, source in enumerate(sources):
        lines += [f'#pragma clang module begin unit."source {index}"', f"#define main main_{index} // NOLINT",
                  f'#include "{source}"', "#pragma clang module end"]
    return "\n".join(lines) + "\n"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, fromfile_prefix_chars="@")
    parser.add_argument("--flags", type=Path, required=True, help="a file of the compiler's flags")
    parser.add_argument("--flag", action="append", default=[], help="one more flag")
    parser.add_argument("--passed", type=Path, required=True, help="the folder that records what has passed")
    parser.add_argument("sources", type=Path, nargs="+")
    arguments = parser.parse_args()
    sources = [source.resolve() for source in arguments.sources]
    flags = arguments.flags.read_text().splitlines() + arguments.flag

    files = files_read(sources, flags)
    mark = arguments.passed / digest_of(files, flags)
    if mark.exists():
        return 0
    with tempfile.TemporaryDirectory() as folder:
        # The analyser looks into included sources only if the unit's name holds "UnifiedSource".
        unit, modules = Path(folder, "UnifiedSource.cpp"), Path(folder, "module.modulemap")
        unit.write_text(unit_text(sources))
        modules.write_text(module_map(sources, files))
        code = subprocess.call([CLANG_TIDY, f"--config-file={ROOT / '.clang-tidy'}", "--quiet", unit, "--",
                                *flags, "-fmodule-name=unit", f"-fmodule-map-file={modules}",
                                "-Xclang", "-fmodules-local-submodule-visibility"])
    if code == 0:
        mark.touch()
    return code


sys.exit(main())
