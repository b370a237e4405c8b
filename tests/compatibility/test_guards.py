"""Style sheets, scripts and templates guard whatever the oldest supported browsers lack."""

import re
from pathlib import Path

import pytest

from tests.compatibility import newer

ROOT = Path(__file__).parents[2]
NEWER = newer.names()

# What may be used with no guard at hand, and why.
ALLOWED = {
    "accent-color": "A tick box keeps the browser's colour.",
    "overscroll-behavior": "The page scrolls on from the end of a panel.",
    "zoom": "The browser view's cards are a little smaller on screen.",
    "align-content:start": "Grids have it, and a flex box's lines stretch instead.",
    "align-content:end": "As above.",
    "drop": "The tracker's own function, not an iterator's.",
    "element": "idiomorph's own function.",
    "page": "The reference prints with the browser's usual margins.",
    "backdrop": "It styles only a popover, which is newer still.",
    "text-wrap": "Lines break as usual.",
    "overflow-wrap:anywhere": "base.css falls back on word-break.",
    "popover": "gangs/builder.css lays the gang's menu out in a row.",
    "button:popovertarget": "gangs/builder.css hides the button.",
    "details:name": "old-browsers.js fills it in.",
    "AbortSignal.timeout": "old-browsers.js fills it in.",
    "img:loading": "The picture loads at once.",
}
# Syntax, which the data describes in words instead of naming.
SELECTOR_SYNTAX = {"nesting": r"&", ":nth-child(of)": r":nth-[\w-]+\([^)]* of "}
VALUE_SYNTAX = {
    "dvh": r"\d(?:[dsl]v(?:[hwib]|min|max)|v[ib])\b",
    "cqw": r"\dcq(?:[hwib]|min|max)\b",
    "safe": r"^(?:un)?safe ",
    "alternative text": r'^".*" / "',
    "relative colour": r"\(from ",
}
SCRIPT_SYNTAX = {"lookbehind": r"\(\?<[=!]", "static block": r"\bstatic\s*\{"}


def matching(patterns, text):
    return {name for name, pattern in patterns.items() if re.search(pattern, text)}


def among(kind, found):
    return set(found) & NEWER[kind]


def in_prelude(prelude, outer):
    """An unknown selector or query takes its whole rule with it."""
    if prelude.startswith("@supports"):
        return set()
    if prelude.startswith("@"):
        ranges = {"range query"} if re.search("[<>=]", prelude) else set()
        return ranges | among("at-rules", re.findall(r"^@([\w-]+)", prelude))
    found = among("selectors", re.findall(r":([\w-]+)", prelude))
    if all(":focus-visible" in each for each in prelude.split(",")):
        found.remove("focus-visible")  # The browser draws its own ring.
    nested = {"nesting"} if any(not each.startswith("@") for each in outer) else set()
    return found | nested | matching(SELECTOR_SYNTAX, prelude)


def in_declaration(name, value, previous):
    found = matching(VALUE_SYNTAX, value) | among("types", re.findall(r"([\w-]+)\(", value))
    found |= among("types", re.findall(r"(?<![\w#-])[\d.]+([a-z]+)", value))
    found |= among("values", (f"{name}:{word}" for word in re.findall(r"[\w-]+", value)))
    if previous == f"-webkit-{name}":
        return set()
    # With var(), or in a variable, the browser finds out too late to use the value before.
    if previous == name and "var(" not in value and not name.startswith("--"):
        return set()
    return among("properties", [name]) or found


def in_css(text):
    found, outer, previous = set(), [], None
    for words, mark in re.findall(r"([^{};]*)([{};])", re.sub(r"(?s)/\*.*?\*/", "", text)):
        name, _, value = (part.strip() for part in words.partition(":"))
        used = in_prelude(words.strip(), outer) if mark == "{" else set()
        used |= in_declaration(name, value, previous) if value and mark != "{" else set()
        guards = " ".join(each for each in outer if re.match("@supports (?!not)", each))
        guarded = matching(VALUE_SYNTAX, guards) | set(re.findall(r"[\w-]+", guards))
        found |= {each for each in used if each.split(":")[-1] not in guarded}
        previous = name if mark == ";" else None
        outer = {"{": [*outer, words.strip()], "}": outer[:-1], ";": outer}[mark]
    return found


def in_script(text):
    code = re.sub(r'(?m)"(?:\\.|[^"\\\n])*"|(?:^| )//.*', "", text)
    code = re.sub(r"\w+\?\.\(", "", code)  # Called only if it is there.
    members = re.findall(r"(?<!dataset)(?<!style)(?<!\.)\.(\w+)", code) + re.findall(
        r"(aria\w+):", code
    )
    names = re.findall(r"(?<![\w.])(?:[A-Z]\w+|\w+(?=\())", code) + re.findall(r"\w+\.\w+", code)
    found = among("members", members) | among("globals", names) | matching(SCRIPT_SYNTAX, code)
    for string in re.findall(r'"((?:\\.|[^"\\\n])*)"', text):
        found |= among("selectors", re.findall(r"(?<!htmx):([\w-]+)", string))
        found |= {"range query"} if re.search(r"\((width|height) *[<>]", string) else set()
    return found


def in_template(text):
    found = set()
    for tag, rest in re.findall(r"<([a-z]+)([^>]*)>", re.sub(r"\{[%{#].*?[%}#]\}", " ", text)):
        names = re.findall(r"[\w-]+", re.sub(r""""[^"]*"|'[^']*'""", "", rest))
        found |= among("elements", [tag])
        found |= among("attributes", [*names, *(f"{tag}:{name}" for name in names)])
    return found


READERS = {".css": in_css, ".js": in_script, ".html": in_template}


def test_nothing_newer_is_unguarded():
    files = [path for top in ("static", "templates") for path in (ROOT / top).rglob("*.*")]
    unguarded = {
        str(path.relative_to(ROOT)): READERS[path.suffix](path.read_text()) - set(ALLOWED)
        for path in files
        if path.suffix in READERS
    }
    assert {name: found for name, found in unguarded.items() if found} == {}


@pytest.mark.parametrize(
    ("read", "text", "expected"),
    [
        (in_css, "a { color: light-dark(red, blue); }", "light-dark"),
        (in_css, "a { --ink: red; --ink: color-mix(in srgb, red, blue); }", "color-mix"),
        (in_css, "a { b { color: red } }", "nesting"),
        (in_css, "a:has(b) { color: red; }", "has"),
        (in_css, "@supports not selector(:has(*)) { a:has(b) { color: red; } }", "has"),
        (in_css, "@supports selector(:has(*)) { a:has(b) { color: red; } }", ""),
        (in_css, "a:hover, a:focus-visible { color: red; }", "focus-visible"),
        (in_css, "@media (width < 600px) { a { color: red; } }", "range query"),
        (in_css, "@container (min-width: 600px) { a { color: red; } }", "container"),
        (in_css, "a { height: 100dvh; }", "dvh"),
        (in_css, "a { height: 100vh; height: 100dvh; }", ""),
        (in_css, "a { height: 90vh; height: calc(100dvh - var(--dock)); }", "dvh"),
        (in_css, "a { overflow: clip; }", "overflow:clip"),
        (in_script, "rows.at(-1);", "at"),
        (in_script, "button.ariaLabel;", "ariaLabel"),
        (in_script, "part.checkVisibility();", "checkVisibility"),
        (in_script, "part.checkVisibility?.();", ""),
        (in_script, "structuredClone(tap);", "structuredClone"),
        (in_script, 'page.querySelector(".toast:has(form)");', "has"),
        (in_template, "<dialog>", "dialog"),
        (in_template, '<div class="a" {% if shut %}inert{% endif %}>', "inert"),
    ],
)
def test_the_readers_tell_a_guarded_feature_from_a_bare_one(read, text, expected):
    assert read(text) == ({expected} if expected else set())
