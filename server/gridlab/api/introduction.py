"""What the API's page says before the routes: enough to write a first script."""

from rlcore import PRESETS
from rlcore.agents.registry import ALGORITHMS

SCRIPT = """\
import httpx
import matplotlib.pyplot as plt

api = httpx.Client(base_url="http://127.0.0.1:8000/api", timeout=None)
wish = {"world": "cliff", "algorithm": "sarsa", "params": {"epsilon": 0.1}, "episodes": 200}
runs = [api.post("/runs", json=wish | {"seed": n}).raise_for_status().json() for n in range(20)]
for run in runs:
    api.get(f"/runs/{run['id']}?wait=600")  # answers as soon as the run ends
    plt.plot(api.get(f"/runs/{run['id']}/returns").json()["returns"], alpha=0.3)
plt.savefig("returns.png")
"""

TEXT = f"""\
Solve gridworlds exactly, and train on them in the background. This plots 20 runs:

```python
{SCRIPT}```

- **Many seeds** are quicker as one study: `POST /api/experiments`, wait for it in the same way,
  then fetch its `plot.png` or `curves`.
- **Algorithms:** {", ".join(ALGORITHMS)}. `GET /api/algorithms` gives the parameters of each, and
  `POST /api/runs/resolve` their defaults in a world.
- **Preset worlds:** {", ".join(PRESETS)}.
- **A refusal** says why in `detail`. After a 429, wait for `Retry-After` seconds or for some of
  your runs to end.
- **A shared server** wants the header `Authorization: Bearer TOKEN`. Click your name in the page's
  header to make a token. In a browser, the cookie that opening a link sets will do.
- **To follow a run live,** open the websocket `/api/runs/{{id}}/stream`. It sends the JSON messages
  `FrameMessage`, `CurveMessage` and `StatusMessage` (see Schemas), and closes after the last frame.
"""

# The page lists the groups of routes in this order.
_GROUPS = {
    "runs": "Start, wait for and steer one run",
    "results": "A run's returns, tables and grades",
    "experiments": "Studies: many seeds of several algorithms, with statistics and plots",
    "catalogue": "The algorithms, the presets and the server's limits",
    "solving": "The exact answer for a world",
    "your own agent": "Show and grade what your own code has learned",
    "designing": "Generate a world, or play one by hand",
    "worlds": "Saved worlds",
    "files": "Import and export worlds and runs",
    "library": "Search what is stored",
    "lessons": "The built-in lessons, and the teacher's",
    "class": "Shared mode: signing in, the hand-out, the wall and the teacher's screen",
}
GROUPS = [{"name": name, "description": about} for name, about in _GROUPS.items()]
