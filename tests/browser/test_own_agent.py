"""A user's own loop and tables, on the Train board."""

import numpy as np
from playwright.sync_api import expect

import gridlab
import rlcore
from tests.browser.train_page import TrainPage


def test_a_script_is_shown_live_until_it_fails(train: TrainPage, server_url: str):
    live = gridlab.Client(server_url).watch("cliff")
    train.open(live.url)
    news = train.page.locator(".fed-news")
    expect(news).to_contain_text("Waiting")
    live.update(policy="right", reward=-200, length=200)
    expect(train.fact("Its policy")).to_have_text("never ends")
    expect(news).to_contain_text("Live")
    expect(train.button("Step")).to_have_count(0)
    train.page.keyboard.press("Space")
    live.update(rlcore.solve("cliff").q, reward=-13, length=13)
    expect(train.fact("Wrong arrows")).to_contain_text("0 of")
    expect(train.fact("Steps")).to_have_text("213")
    live.close(ValueError("<b>oops</b>"))
    expect(news).to_contain_text("raised ValueError: <b>oops</b>")
    train.press("Close")
    train.press("Step")
    expect(train.fact("Steps")).to_have_text("1")


def test_a_dropped_table_is_graded_and_its_order_mended_in_a_click(train: TrainPage):
    train.open()
    train.choose_world("frozen_lake")
    q = np.nan_to_num(rlcore.solve("frozen_lake").q).reshape(16, 4)[:, ::-1]
    train.drop({"mine.csv": "\n".join(",".join(map(str, row)) for row in q).encode()})
    expect(train.page.locator(".own-notes")).to_contain_text("FrozenLake")
    first = train.run()["id"]
    train.press("Use that order")
    expect(train.fact("Its policy is worth")).to_have_text("0.542")
    expect(train.page.get_by_label("Order of its actions")).to_have_value("left,down,right,up")
    assert train.run()["id"] != first

    train.drop({"either.csv": b"0,1,0,0\n0,1,0,0\n0,1,0,1\n0,0,0,0\n"})
    expect(train.button("Train on it")).to_be_enabled()
    train.press("Grade it as a table")
    expect(train.fact("Wrong arrows")).to_have_text("8 of 11")
    train.until(lambda: train.api.get(f"runs/{first}").status_code == 404)

    train.expected_statuses.add(422)
    train.drop({"maze.csv": b"0,1,0\n0,0,0\n"})
    expect(train.button("Train on it")).to_be_enabled()
    expect(train.dialog).not_to_contain_text("table")

    train.drop({"other.txt": b"0.1,0.2,0.3,0.15\n" * 48})
    expect(train.dialog).to_contain_text("for another world")
    expect(train.dialog).to_contain_text("48 states")
