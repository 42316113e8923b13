"""What a first visit costs, and what a browser keeps for the next."""

import re

import pytest

MOST_SCRIPT_BYTES = 200_000


@pytest.fixture
def scripts(api):
    """Those that the page names, which are all that it needs to start."""
    paths = re.findall(r'"(assets/[^"]+\.js)"', api.get(f"{api.url}/").text)
    return {path: api.get(f"{api.url}/{path}").raise_for_status() for path in paths}


def test_the_page_starts_on_under_200_kb_of_gzipped_script(scripts):
    imported = re.findall(r'(?:from|import)"\./([^"]+)"', scripts["assets/app.js"].text)
    assert imported
    assert {f"assets/{name}" for name in imported} <= scripts.keys()
    assert scripts["assets/app.js"].headers["Content-Encoding"] == "gzip"
    assert sum(each.num_bytes_downloaded for each in scripts.values()) < MOST_SCRIPT_BYTES


def test_only_files_named_after_their_content_are_kept_without_asking(api, scripts):
    first = scripts.pop("assets/app.js")
    assert {each.headers["Cache-Control"] for each in scripts.values()} == {
        "max-age=31536000, immutable"
    }
    again = api.get(first.url, headers={"If-None-Match": first.headers["ETag"]})
    assert (again.status_code, again.headers["Cache-Control"]) == (304, "no-cache")
    for name in ("app.css", "docs.js", "swagger-ui-bundle.js"):
        assert api.head(f"{api.url}/assets/{name}").headers["Cache-Control"] == "no-cache"


@pytest.mark.parametrize("path", ["/algorithms", "/presets"])
def test_the_catalogue_is_compressed_for_those_who_ask(api, path):
    packed, plain = (api.get(path, headers={"Accept-Encoding": each}) for each in ("gzip", ""))
    assert packed.json() == plain.json()
    assert 3 * packed.num_bytes_downloaded < plain.num_bytes_downloaded
