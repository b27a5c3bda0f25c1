"""Joining the page's modules into one script, and its styles into one sheet, without Node.

A browser asks an HTTP/1.1 server for six files at a time, so every six cost a round trip. This
knows only the plain forms of `import` and `export`, as Biome lays them out, and refuses the rest.
"""

import posixpath
import re
from graphlib import TopologicalSorter
from pathlib import Path

WEB = Path(__file__).parent / "web"

IMPORT = re.compile(r'^import \{([^}]*)\} from "(\.[^"]+)";$', re.MULTILINE)
EXPORT = re.compile(r"^export ((?:const|class|function|async function) (\w+))", re.MULTILINE)
VARIABLE = re.compile(r"^export let (\w+);$", re.MULTILINE)
UNKNOWN = re.compile(r"^(?:import|export)\b.*|\bimport\(\".*", re.MULTILINE)
STYLESHEET = re.compile(r' *<link rel="stylesheet" href="web/([^"]+)">\n')


def script(entry: str, web: Path = WEB) -> str:
    """A module and all that it imports, to be served from the top of `web`."""
    sources: dict[str, str] = {}
    imports: dict[str, list[str]] = {}
    unread = [entry]
    while unread:
        if (path := unread.pop()) not in sources:
            sources[path] = (web / path).read_text("utf-8")
            imports[path] = [_beside(path, name) for _, name in IMPORT.findall(sources[path])]
            unread += imports[path]

    # An exported variable must change for its importers too, so all share the one.
    variables = [name for source in sources.values() for name in VARIABLE.findall(source)]
    order = TopologicalSorter(imports).static_order()
    return "\n".join(
        [
            "export const modules = {};",
            *(f"let {name};" for name in variables),
            *(_enclosed(path, sources[path], variables) for path in order),
        ]
    )


def styles() -> str:
    """In the order in which index.html links them."""
    return "\n".join((WEB / path).read_text("utf-8") for path in STYLESHEET.findall(_index()))


def html(head: str = "", folder: str = "web") -> str:
    """index.html, linked to page.js and page.css in the folder, with more in its head."""
    main = '<script type="module" src="web/main.js"></script>'
    links = (
        '<link rel="stylesheet" href="web/page.css">\n'
        '    <script type="module" src="web/page.js"></script>'
    )
    page = STYLESHEET.sub("", _index()).replace(main, links).replace('="web/', f'="{folder}/')
    return page.replace("<title>", f"{head}\n    <title>")


def _index() -> str:
    return (WEB / "index.html").read_text("utf-8")


def _beside(path: str, name: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), name))


def _enclosed(path: str, source: str, variables: list[str]) -> str:
    def take(statement: re.Match[str]) -> str:
        names = (name.strip().replace(" as ", ": ") for name in statement[1].split(","))
        taken = ", ".join(name for name in names if name and name not in variables)
        return f'const {{ {taken} }} = modules["{_beside(path, statement[2])}"];'

    exports = ", ".join(name for _, name in EXPORT.findall(source))
    body = VARIABLE.sub("", EXPORT.sub(r"\1", IMPORT.sub(take, source)))
    if unknown := UNKNOWN.search(body):
        raise ValueError(f"{path} has a line that cannot be bundled: {unknown[0]}")

    body = body.replace("import.meta.url", f'new URL("{path}", import.meta.url).href')
    return f'\n// {path}\n{{\n{body}\nmodules["{path}"] = {{ {exports} }};\n}}'
