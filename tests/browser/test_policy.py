"""The Content-Security-Policy holds, and the API's page works under it."""

from playwright.sync_api import expect

INJECT = """() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "ran = true" }));
    document.body.insertAdjacentHTML("beforeend", "<p style='color: red'>");
    setTimeout("ran = true");
}"""


def test_injected_code_is_refused_and_noticed(page, violations):
    page.goto("/docs")
    page.evaluate(INJECT)
    expect(page.get_by_role("heading", name="Gridlab")).to_be_visible()
    assert page.evaluate("globalThis.ran") is None
    broken = {each.split()[1] for each in violations}
    assert broken == {"script-src-elem:", "style-src-attr:", "script-src:"}
    violations.clear()


def test_the_apis_page_sends_a_request(page):
    page.goto("/docs#/catalogue/health")
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"ok"')
