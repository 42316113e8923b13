"""The Content-Security-Policy holds, and the API's page works under it."""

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
    page.evaluate("new Promise(done => setTimeout(done, 50))")  # they are reported a moment later
    assert page.evaluate("globalThis.ran") is None
    broken = {each.split()[1] for each in violations}
    assert broken == {"script-src-elem:", "style-src-attr:", "script-src:"}
    violations.clear()
