"""The API's own page."""

from playwright.sync_api import expect


def try_the_api(page, url):
    page.goto(f"{url}#/catalogue/health")
    page.get_by_role("button", name="Try it out").click(timeout=60_000)
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"ok"')
