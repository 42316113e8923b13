"""A study as Jupyter shows it: its plot, its table, and what follows from them."""

import base64
from html import escape
from typing import TYPE_CHECKING

from rlcore.experiments import words
from rlcore.experiments.exports import full_title
from rlcore.experiments.report import MEASURES, Measure, Row

if TYPE_CHECKING:
    from rlcore.experiments.study import Study

MOST_ROWS = 40


def to_html(study: Study) -> str:
    plan, table = study.plan, study.table()
    picture = base64.b64encode(study.plot().render("png")).decode()
    headings = ["", *(words.heading(table, measure) for measure in MEASURES), "Seeds"]
    rows = [
        f"<tr><th>{_text(words.title(plan, row.arm))}</th>"
        f"{''.join(_cell(row, measure) for measure in MEASURES)}"
        f"<td>{words.seeds_text(row)}</td></tr>"
        for row in table.rows[:MOST_ROWS]
    ]
    remarks = words.verdicts(table) + table.notes
    if len(table.rows) > MOST_ROWS:
        remarks.append(f"{MOST_ROWS} of {len(table.rows)} rows are shown; table() has them all.")
    return (
        f'<img src="data:image/png;base64,{picture}" width="700" alt="{escape(full_title(plan))}">'
        f"<table><thead><tr>{''.join(f'<th>{each}</th>' for each in headings)}</tr></thead>"
        f"<tbody>{''.join(rows)}</tbody></table>"
        "<p><small>Under each figure is its 95% interval. Bold is the best, or within noise of it."
        f"</small></p><ul>{''.join(f'<li>{_text(each)}</li>' for each in remarks)}</ul>"
    )


def _cell(row: Row, measure: Measure) -> str:
    value, interval = words.estimate_text(row, measure)
    if getattr(row, measure).standing in ("best", "within_noise"):
        value = f"<b>{value}</b>"
    return f"<td>{value}<br><small>{interval}</small></td>"


def _text(text: str) -> str:
    # Notebooks typeset what lies between two dollar signs, unless they are in separate elements.
    return escape(words.printable(text)).replace("$", "<span>$</span>")
