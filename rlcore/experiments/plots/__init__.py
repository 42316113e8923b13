"""A study's plots: learning curves, and for a sweep the textbook's parameter plots or a heatmap."""

from typing import TYPE_CHECKING

from rlcore.experiments.exports import PlotWish, full_title
from rlcore.experiments.plots.curves import draw_curves
from rlcore.experiments.plots.figures import Plot, styled
from rlcore.experiments.plots.heatmap import draw_heatmap
from rlcore.experiments.plots.lines import draw_lines

if TYPE_CHECKING:
    from rlcore.experiments.study import Study

_DRAWERS = {"curves": draw_curves, "lines": draw_lines, "heatmap": draw_heatmap}


def draw(study: Study, wish: PlotWish) -> Plot:
    drawer, table = _DRAWERS[wish.kind_for(study.plan)], study.table(wish.statistic)
    with styled():
        return drawer(study, table, wish, wish.title or full_title(study.plan))
