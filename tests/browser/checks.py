from axe_playwright_python.base import AXE_SCRIPT

# The library's own runner injects axe on every call and hands back every pass, which is slow.
VIOLATIONS = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations.flatMap(({ help, nodes }) => nodes.map(({ html }) => `${help}: ${html}`));
}"""


def check_usable(page):
    """Nothing scrolls sideways, and axe finds no fault."""
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    found = page.evaluate(VIOLATIONS)
    assert not found, "\n".join(found)
