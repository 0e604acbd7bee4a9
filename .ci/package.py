"""Packs the built executables, the manual and the licences into the Windows zip."""

import json
import re
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import Any

import markdown
import pefile  # type: ignore[import-untyped]

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = {"quoridor.exe": "GUI", "quoridor-ai.exe": "CUI", "quoridor-cli.exe": "CUI"}
AIS = ["Runner", "Explorer", "Strategist"]
WINDOWS_10_DLLS = re.compile(
    r"(api-ms-win-(core|crt|shcore)-[\w-]+|advapi32|bcrypt|bcryptprimitives|combase|comctl32"
    r"|crypt32|dwmapi|gdi32|hid|imm32|iphlpapi|kernel32|msvcrt|ntdll|ole32|oleaut32|opengl32"
    r"|shcore|shell32|user32|userenv|winmm|ws2_32)\.dll",
    re.IGNORECASE,
)
LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice|ofl|ufl", re.IGNORECASE)
STYLE = """
body { font: 17px/1.55 "Segoe UI", sans-serif; color: #2e241b; background: #fbf6ec;
       max-width: 54em; margin: 0 auto; padding: 1em 1.5em 4em }
nav { border-bottom: 1px solid #dcc9a8; padding-bottom: .6em }
nav a { margin-right: 1em; white-space: nowrap; display: inline-block }
a { color: #9a4a12 }
img { max-width: 100%; border-radius: 6px }
code, pre { font: 15px Consolas, monospace; background: #f1e7d3; border-radius: 4px }
pre { padding: .8em; overflow-x: auto }
table { border-collapse: collapse }
td, th { border: 1px solid #dcc9a8; padding: .3em .7em; text-align: left; vertical-align: top }
"""

Entry = tuple[str, bytes]


def windows_text(text: str) -> bytes:
    return text.replace("\r\n", "\n").replace("\n", "\r\n").encode()


def programs(folder: Path) -> Iterator[Entry]:
    """The executables, once each is seen to run on a bare Windows 10."""
    for name, subsystem in PROGRAMS.items():
        contents = (folder / name).read_bytes()
        program = pefile.PE(data=contents)
        dlls = [entry.dll.decode() for entry in program.DIRECTORY_ENTRY_IMPORT]
        if foreign := [dll for dll in dlls if not WINDOWS_10_DLLS.fullmatch(dll)]:
            sys.exit(f"{name} needs {', '.join(foreign)}, which Windows 10 may lack")
        if (
            program.OPTIONAL_HEADER.Subsystem
            != pefile.SUBSYSTEM_TYPE[f"IMAGE_SUBSYSTEM_WINDOWS_{subsystem}"]
        ):
            sys.exit(f"{name} is not a {subsystem} program")
        resources = {entry.id for entry in program.DIRECTORY_ENTRY_RESOURCE.entries}
        if not resources >= {pefile.RESOURCE_TYPE[kind] for kind in ("RT_ICON", "RT_VERSION")}:
            sys.exit(f"{name} lacks its icon or its version")
        yield name, contents


def launchers() -> Iterator[Entry]:
    starts = {f"Start {ai} AI.cmd": f"--ai {ai.lower()}" for ai in AIS}
    starts["Start example bot (needs Python).cmd"] = '--engine "%~dp0examples\\bot.py"'
    for name, flags in starts.items():
        yield name, windows_text(f'@"%~dp0quoridor-ai.exe" {flags} %*\n@if errorlevel 1 pause\n')


def manual() -> Iterator[Entry]:
    pages = {"Manual.html": ROOT / "README.md"}
    listed = re.findall(
        r"^\| \[.*?\]\(docs/([\w-]+)\.md\)", pages["Manual.html"].read_text("utf-8"), re.MULTILINE
    )
    pages |= {f"docs/{name}.html": ROOT / f"docs/{name}.md" for name in listed}
    texts = {name: path.read_text("utf-8") for name, path in pages.items()}
    titles = {name: escape(text.splitlines()[0].lstrip("# ")) for name, text in texts.items()}
    for name, text in texts.items():
        # Python-Markdown sees a list only after a blank line.
        text = re.sub(r"(?m)^(?!- |\d+\. |  )(.+)\n(?=- |1\. )", r"\1\n\n", text)
        body = markdown.markdown(text, extensions=["tables", "fenced_code", "toc", "sane_lists"])
        body = re.sub(r'href="([\w/-]+)\.md\b', r'href="\1.html', body)
        body = body.replace('href="examples/', 'href="../examples/')
        up = "../" * name.count("/")
        links = "".join(f'<a href="{up}{page}">{title}</a>' for page, title in titles.items())
        head = f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{titles[name]}</title>'
        yield name, f"{head}<style>{STYLE}</style><nav>{links}</nav>\n{body}\n".encode()


def copies() -> Iterator[Entry]:
    places = {
        "docs/images/*": "docs/images",
        "docs/examples/*.*": "examples",
        "saves/sample-*": "sample games",
    }
    for pattern, folder in places.items():
        for path in sorted(ROOT.glob(pattern)):
            yield f"{folder}/{path.name}", path.read_bytes()


def licence_texts(folder: Path) -> list[str]:
    files = [*folder.glob("*"), *folder.glob("fonts/*")]
    found = [path for path in files if path.is_file() and LICENCE_FILE.search(path.name)]
    return [path.read_text("utf-8", "replace").strip() for path in sorted(found)]


def licences(packages: list[dict[str, Any]]) -> Iterator[Entry]:
    """Our licence and the fonts', and each library's, with equal texts printed once."""
    yield "licences/Quoridor.txt", windows_text((ROOT / "LICENSE").read_text("utf-8"))
    yield "licences/Fonts.txt", windows_text("\n\n".join(licence_texts(ROOT / "assets")))
    users: dict[str, list[str]] = {}
    for package in packages:
        authors = ", ".join(package["authors"]) or "its authors"
        fallback = (
            f"Copyright {authors}. Licensed under {package['license']}: see {package['repository']}"
        )
        for text in licence_texts(Path(package["manifest_path"]).parent) or [fallback]:
            users.setdefault(text, []).append(f"{package['name']} {package['version']}")
    sections = [f"{'=' * 78}\n{', '.join(names)}\n\n{text}\n" for text, names in users.items()]
    yield "licences/Libraries.txt", windows_text("\n".join(sections))


def check_links(entries: dict[str, bytes]) -> None:
    for name in (name for name in entries if name.endswith(".html")):
        for link, anchor in re.findall(
            r'(?:href|src)="(?!https?:)([^"#]*)#?([^"]*)"', entries[name].decode()
        ):
            target = (
                (ROOT / name).parent.joinpath(link).resolve().relative_to(ROOT).as_posix()
                if link
                else name
            )
            if target not in entries or (
                anchor and f'id="{anchor}"'.encode() not in entries[target]
            ):
                sys.exit(f"{name} links to {link}#{anchor}, which is not in the package")


def main(built: str, platform: str, output: str) -> None:
    command = [
        "cargo",
        "metadata",
        "--locked",
        "--format-version=1",
        f"--filter-platform={platform}",
    ]
    packages = json.loads(subprocess.check_output(command, cwd=ROOT))["packages"]
    version = next(package["version"] for package in packages if package["name"] == "quoridor")
    libraries = [package for package in packages if package["source"]]
    entries = dict(
        [*programs(Path(built)), *launchers(), *manual(), *copies(), *licences(libraries)]
    )
    check_links(entries)
    path = Path(output) / f"quoridor-{version}-windows.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in entries.items():
            archive.writestr(f"Quoridor/{name}", contents)
    print(path)


if __name__ == "__main__":
    if sys.argv[1:] == ["--check-links"]:
        check_links(dict([*manual(), *copies()]))
    else:
        main(*sys.argv[1:])
