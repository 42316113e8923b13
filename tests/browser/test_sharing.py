"""A link carries a world and its settings to any Gridlab."""

import base64
import json
import random
import zlib

from playwright.sync_api import expect

from tests.browser.train_page import AWKWARD_NAME, TrainPage

# As on a page served over plain HTTP.
INSECURE = """
    delete Navigator.prototype.clipboard;
    delete Crypto.prototype.subtle;
    delete Crypto.prototype.randomUUID;
"""


def fragment(contents: object) -> str:
    packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(contents).encode()))
    return "#share=" + packed.decode().rstrip("=")


def test_a_copied_link_makes_the_same_run_in_another_tab(train: TrainPage) -> None:
    train.page.add_init_script(INSECURE)
    world = {"preset": "vault", "name": AWKWARD_NAME, "slip": 0.25}
    settings = {"algorithm": "sarsa", "params": {"alpha": 0.125}, "seed": 77, "episodes": 5}
    run = train.open_run(world=world, **settings)
    train.press("Share")
    train.press("Copy")
    expect(train.dialog).to_contain_text("Copied")
    link = train.dialog.get_by_label("Link").input_value()

    other = TrainPage(train.page.context.new_page(), train.api)
    other.open(link)
    expect(other.button(f"World: {AWKWARD_NAME}")).to_be_visible()
    other.press("Finish")
    assert other.run()["spec"] == run["spec"]

    other.choose_world("cliff")
    other.page.keyboard.press("ControlOrMeta+v")
    expect(other.button(f"World: {AWKWARD_NAME}")).to_be_visible()
    assert other.errors == []


def test_a_pasted_link_opens_here_whatever_host_it_names(train: TrainPage) -> None:
    train.open()
    shared = {"world": {"grid": ["S.G"], "gamma": 1}, "algorithm": "sarsa", "seed": 3}
    train.paste(f"https://elsewhere.invalid/lab/{fragment(shared)}\n")
    expect(train.fact("The best possible")).to_have_text("9.00")
    expect(train.button("Algorithm: SARSA")).to_be_visible()


def test_a_bad_link_says_what_is_wrong_and_the_page_goes_on(train: TrainPage) -> None:
    train.expected_statuses = {422}
    world = {"grid": ["S.G"]}
    train.open("/" + fragment({"world": world})[:-6])
    expect(train.toasts).to_contain_text("It is damaged")

    for contents, reason in [
        ({"world": world, "padding": " " * 20_000_000}, "more than a link may"),
        ({"world": {"grid": ["S?G"]}}, "not in the legend"),
        ({"world": world, "algorithm": "sarsa", "params": {"alpha": "x"}}, "were left out"),
    ]:
        train.page.goto("/" + fragment(contents))
        expect(train.toasts).to_contain_text(reason)

    train.press("Step")
    assert train.run()["spec"]["world"]["grid"] == ["S.G"]


def test_a_world_too_large_for_a_link_is_offered_as_a_file(train: TrainPage) -> None:
    chance = random.Random(0)
    symbols = [chr(0x4E00 + number) for number in range(1000)]
    grid = ["S" + "".join(chance.choices(symbols, k=148)) + "G" for _ in range(150)]
    legend = {symbol: {"kind": "wall"} for symbol in symbols}
    train.open_run(world={"grid": grid, "legend": legend}, steps=1)
    train.press("Share")
    expect(train.dialog).to_contain_text("too large for a link")
    with train.page.expect_download() as download:
        train.press("Download the file")
    assert json.loads(download.value.path().read_bytes())["grid"] == grid
