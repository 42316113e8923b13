"""The Content-Security-Policy holds, and the API's page works under it."""

from tests.api.client import eventually
from tests.browser.swagger import try_the_api

INJECT = """() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "ran = true" }));
    document.body.insertAdjacentHTML("beforeend", "<p style='color: red'>");
    setTimeout("ran = true");
}"""


def test_the_apis_page_works_and_injected_code_does_not(page, violations):
    try_the_api(page, "/docs")
    assert violations == []
    page.evaluate(INJECT)

    def broken():
        page.wait_for_timeout(10)  # in which the page's reports are delivered
        return {each.split()[1] for each in violations}

    eventually(lambda: len(broken()) >= 3)
    assert broken() == {"script-src-elem:", "style-src-attr:", "script-src:"}
    assert page.evaluate("globalThis.ran") is None
    violations.clear()
