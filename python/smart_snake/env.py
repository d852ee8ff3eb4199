"""One board."""

import operator
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from .boards import RENDER_MODES, Boards, Bytes, FilePath


class SnakeEnv(gymnasium.Env[Bytes, SupportsIndex]):
    """`SmartSnake-v0`. docs/python.md lists the options, which include every rule of the game."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 8}  # noqa: RUF012

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        self.boards = Boards(1, render_mode, **options)
        self.render_mode = render_mode
        self.observation_names = self.boards.names()
        self.observation_space = self.boards.observation_space()
        self.action_space = gymnasium.spaces.Discrete(self.boards.options.action_count)
        self._observation = self.boards.observations[0]

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Bytes, dict[str, Any]]:
        """With a seed, it starts the game that `snake bench --seed` plays first."""
        super().reset(seed=seed)
        swap_seats = bool(options and options.get("swap_seats"))
        self.boards.reset(None if seed is None else [seed], self.np_random, swap_seats)
        return self._observation.copy(), {"score": 0, "won": False}

    def step(self, action: SupportsIndex) -> tuple[Bytes, float, bool, bool, dict[str, Any]]:
        try:
            number = operator.index(action)
        except TypeError:
            raise TypeError(f"an action is one whole number, not {action!r}") from None
        reward, terminated, truncated, won, score = self.boards.batch.step_one(number, self.boards.bytes)
        return self._observation.copy(), reward, terminated, truncated, {"score": score, "won": won}

    def render(self) -> Any:
        return None if self.render_mode is None else self.boards.render(0)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions lead to a free cell. Where none does, all are allowed."""
        return self.boards.action_masks().reshape(-1)

    def expert_action(self) -> int:
        """What the smart pilot would do now."""
        return self.boards.batch.expert_actions()[0]

    def save_replay(self, path: FilePath, name: str = "agent") -> None:
        """Writes the episode so far, for `snake replay` and the browser."""
        self.boards.batch.save(0, path, name, as_gif=False)

    def save_gif(self, path: FilePath, name: str = "agent") -> None:
        """Writes the episode so far as an animation."""
        self.boards.batch.save(0, path, name, as_gif=True)
