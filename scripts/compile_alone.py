#!/usr/bin/env python3
"""Compiles each file alone, with no output: compile_alone.py FLAGS_FILE PASSED_FOLDER FILE...

Nearly all of that work is the parsing of headers, so the files share a few sets of precompiled headers. A
file is given a set only if it reads all of it anyway, and so a missing include is still missing. A file is
skipped if PASSED_FOLDER has a mark for the very same text, headers and flags.
"""
import hashlib
import json
import os
import re
import subprocess
import sys
import tempfile
from collections import defaultdict, namedtuple
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

# The last three stand in for the linker, which would miss a function that only another file defines.
WARNINGS = ["-Werror", "-Wall", "-Wextra", "-Wno-missing-field-initializers", "-Wno-unused-const-variable",
            "-Wundefined-func-template", "-Wundefined-inline", "-Wundefined-internal"]

HeaderSet = namedtuple("HeaderSet", "gain_s time_s headers reads sharers")


def output_of(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


@cache
def parse_time_s(path):
    """Guesses from the size. A system header mostly declares templates, but ours instantiate them."""
    return os.path.getsize(path) * (2e-5 if path.startswith(os.getcwd()) else 3e-7)


@cache
def digest_of(path):
    return hashlib.sha256(Path(path).read_bytes()).hexdigest()


def wrap_system_headers(files, scratch):
    """Writes a header of one line for each <header> that several files name, and returns their paths."""
    names = [name for file in files for name in re.findall(r"^#include <(.+)>", Path(file).read_text(), re.M)]
    wrappers = {f"{scratch}/{name.replace('/', '-')}.hpp": name for name in names if names.count(name) > 3}
    for wrapper, name in wrappers.items():
        Path(wrapper).write_text(f"#include <{name}>\n")
    return list(wrappers)


def scan(compiler, files, scratch):
    """Returns, for each file, the set of files that the compiler reads for it."""
    database = Path(scratch, "commands.json")
    database.write_text(json.dumps(
        [{"directory": os.getcwd(), "file": file, "arguments": [*compiler, "-c", file]} for file in files]))
    scanner = output_of(compiler[0], "-print-prog-name=clang-scan-deps").strip()
    units = json.loads(output_of(scanner, f"-compilation-database={database}", "-format=experimental-full"))
    # Since version 16, the scanner lists the commands of each unit.
    commands = [unit.get("commands", [unit])[0] for unit in units["translation-units"]]
    real_path = cache(os.path.realpath)
    return {command["input-file"]: {real_path(path) for path in command["file-deps"]
                                    if not path.startswith(scratch)} for command in commands}


def choose_sets(files, reads):
    """Returns, for each file, the headers to precompile for it. Each round adds the set that saves most."""
    # What Highway's headers declare depends on the macros that come before them.
    users = {header: {file for file in files if file != header and reads[header] <= reads[file]}
             for header in sorted(reads)
             if header.endswith(".hpp") and not any("/hwy/" in path for path in reads[header])}
    chosen = dict.fromkeys(files, ())
    saved_s = dict.fromkeys(files, 0)

    def extended(old, header):
        time_s = old.time_s + sum(map(parse_time_s, reads[header] - old.reads))
        sharers = old.sharers & users[header]
        # A set takes about twice as long to precompile as to parse.
        gain_s = sum(time_s - saved_s[file] for file in sharers if saved_s[file] < time_s) - 2 * time_s
        return HeaderSet(gain_s, time_s, (*old.headers, header), old.reads | reads[header], sharers)

    while True:
        best = HeaderSet(1, 0, (), set(), set(files))
        while True:
            candidates = (extended(best, header) for header in users if len(best.sharers & users[header]) > 2)
            larger = max(candidates, key=lambda each: each.gain_s, default=best)
            if larger.gain_s <= best.gain_s:
                break
            best = larger
        if not best.headers:
            return chosen
        for file in best.sharers:
            if saved_s[file] < best.time_s:
                chosen[file], saved_s[file] = best.headers, best.time_s


def check_together(compiler, headers, marks, scratch):
    """Checks the files in `marks`, with `headers` precompiled. Returns how many fail."""
    with tempfile.TemporaryDirectory(dir=scratch) as folder:
        Path(folder, "set.hpp").write_text("".join(f'#include "{header}"\n' for header in headers))
        if subprocess.call([*compiler, "-fpch-instantiate-templates", "-xc++-header", f"{folder}/set.hpp",
                            "-o", f"{folder}/set.pch"]) != 0:
            return len(marks)
        for file, mark in marks.items():
            # A header is checked as it is used, since clang warns of unused functions in the main file.
            text = ["-include", file, os.devnull] if file.endswith(".hpp") else [file]
            if subprocess.call([*compiler, "-include-pch", f"{folder}/set.pch", "-fsyntax-only", *text]) == 0:
                mark.touch()
    return sum(not mark.exists() for mark in marks.values())


def main(flags_file, passed, *names):
    files = [os.path.realpath(name) for name in names]
    clang = os.path.realpath(output_of("clang++", "-print-prog-name=clang++").strip())
    # The packages' own headers give no warnings.
    flags = Path(flags_file).read_text().replace("-I/usr/include/", "-isystem/usr/include/").splitlines()
    compiler = [clang, *flags, *WARNINGS]
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        reads = scan(compiler, files + wrap_system_headers(files, scratch), scratch)
        marks = {}
        for file in files:
            inputs = " ".join([digest_of(__file__), *compiler, *sorted(map(digest_of, reads[file]))])
            marks[file] = Path(passed, hashlib.sha256(inputs.replace(os.getcwd(), "").encode()).hexdigest())
        changed = [file for file in files if not marks[file].exists()]
        groups = defaultdict(dict)
        for file, headers in choose_sets(changed, reads).items():
            groups[headers][file] = marks[file]
        largest_first = sorted(groups, key=lambda headers: -len(groups[headers]))
        failures = sum(pool.map(lambda headers: check_together(compiler, headers, groups[headers], scratch),
                                largest_first))
    if failures:
        sys.exit(f"{failures} of the files do not compile alone.")
    print(f"All {len(files)} files compile alone; {len(changed)} of them were new or had changed.")


main(*sys.argv[1:])
