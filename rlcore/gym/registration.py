"""Making `rlcore/Grid-v0` known to Gymnasium, whichever of the two is imported first.

Importing Gymnasium here would nearly double the time that `import rlcore` takes.
"""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType

ID = "rlcore/Grid-v0"


def register_when_imported() -> None:
    if sys.modules.get("gymnasium"):
        _register()
    else:
        sys.meta_path.insert(0, _Watcher())


def _register() -> None:
    import gymnasium

    if ID not in gymnasium.registry:
        gymnasium.register(
            ID,
            entry_point="rlcore.gym.env:GridEnv",
            vector_entry_point="rlcore.gym.vector:GridVectorEnv",
            # The environment makes these checks itself, and so needs no wrappers.
            order_enforce=False,
            disable_env_checker=True,
        )


class _Watcher:
    """An import hook that lets Gymnasium load as it would, and then registers."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name != "gymnasium":
            return None
        later = sys.meta_path[sys.meta_path.index(self) + 1 :]
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in later)), None)
        if spec and spec.loader:
            execute = spec.loader.exec_module

            def execute_and_register(module: ModuleType) -> None:
                execute(module)
                if module.__name__ == name:  # a loader may serve many modules
                    _register()

            spec.loader.exec_module = execute_and_register  # type: ignore[method-assign]
        return spec
