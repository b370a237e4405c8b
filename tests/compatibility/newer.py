"""The names that one of the oldest supported browsers does not know.

They are drawn from MDN's browser-compat-data. To draw them again from a later release of it:

    python -m tests.compatibility.newer path/to/browser-compat-data/data.json
"""

import json
import sys
import textwrap
from collections import defaultdict
from pathlib import Path

OLDEST = {"safari_ios": 15.0, "safari": 15.0, "chrome": 109, "firefox": 115}
KEPT = Path(__file__).with_name("newer.txt")


def names():
    """By kind. Each paragraph of the file is a kind, followed by its names."""
    _, *paragraphs = KEPT.read_text().split("\n\n")
    return {kind: set(words) for kind, *words in map(str.split, paragraphs)}


def _since(feature, browser):
    """The first version with the feature under its own name, or None."""
    entries = feature["__compat"]["support"].get(browser, [])
    versions = [
        float(entry["version_added"].lstrip("≤"))
        for entry in (entries if isinstance(entries, list) else [entries])
        if entry["version_added"] not in (False, "preview")
        and not {"prefix", "alternative_name", "flags"} & set(entry)
    ]
    return min(versions, default=None)


def _below(tree, depth=9):
    for name, feature in tree.items():
        if name != "__compat" and depth:
            if "__compat" in feature:
                yield name, feature
            yield from _below(feature, depth - 1)


def _features(data):
    css, html = data["css"], data["html"]
    for kind in ("properties", "selectors", "at-rules"):
        yield from ((kind, *each) for each in _below(css[kind], 1))
    yield from (("types", *each) for each in _below(css["types"], 2))
    for name, feature in _below(css["properties"], 1):
        yield from (("values", f"{name}:{word}", each) for word, each in _below(feature))
    yield from (("attributes", *each) for each in _below(html["global_attributes"], 1))
    for tag, feature in _below(html["elements"], 1):
        yield "elements", tag, feature
        yield from (("attributes", f"{tag}:{name}", each) for name, each in _below(feature, 1))
    for owner, feature in _below(data["api"] | data["javascript"]["builtins"], 1):
        yield "globals", owner, feature
        for name, member in _below(feature, 1):
            if name.endswith("_static") or owner in ("Object", "Promise", "Math"):
                yield "globals", f"{owner}.{name.removesuffix('_static')}", member
            yield "members", name, member


def _draw(data):
    newer, older = defaultdict(set), defaultdict(set)
    for kind, name, feature in _features(data):
        since = {browser: _since(feature, browser) for browser in OLDEST}
        if all(since[browser] and since[browser] <= OLDEST[browser] for browser in OLDEST):
            older[kind].add(name)
        # What only some browsers have even now is mostly exotic, and would swamp the list.
        elif "_" not in name and (
            all(since.values()) or (kind == "properties" and since["chrome"])
        ):
            newer[kind].add(name)
    # A script does not say whose member it uses, so a name that is old anywhere must pass.
    return {kind: sorted(found - older[kind]) for kind, found in newer.items()}


if __name__ == "__main__":
    data = json.loads(Path(sys.argv[1]).read_text())
    paragraphs = [f"Drawn by newer.py from browser-compat-data {data['__meta']['version']}."]
    for kind, found in _draw(data).items():
        lines = textwrap.wrap(" ".join(found), 100, break_on_hyphens=False)
        paragraphs.append("\n".join([kind, *lines]))
    KEPT.write_text("\n\n".join(paragraphs) + "\n")
