"""Many boards, stepped by one call into the engine."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .boards import RENDER_MODES, SEEDS, Boards, Bytes, FilePath, checked_seed

Step = tuple[Bytes, NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]


class SnakeVectorEnv(VectorEnv[Bytes, ArrayLike, NDArray[Any]]):
    """A board whose episode has ended starts the next on the following step, and ignores that action.

    With `copy=False` the observations are a read-only view, which the next step changes.
    """

    metadata = {  # noqa: RUF012
        "render_modes": RENDER_MODES,
        "render_fps": 8,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(self, num_envs: int = 1, render_mode: str | None = None, copy: bool = True, **options: Any) -> None:
        self.boards = Boards(num_envs, render_mode, **options)
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.copy = copy
        self.observation_names = self.boards.names()
        self.single_observation_space = self.boards.observation_space()
        self.single_action_space = spaces.Discrete(self.boards.options.action_count)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._everywhere = np.ones(num_envs, np.bool_)
        self._everywhere.flags.writeable = False

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Bytes, dict[str, Any]]:
        """One seed gives the boards that seed and those after it."""
        if options and "reset_mask" in options:
            raise ValueError("boards reset themselves, so there is no reset_mask")
        if isinstance(seed, (int, np.integer)):
            first = checked_seed(int(seed))
            super().reset(seed=first)
            seed = [(first + index) % SEEDS for index in range(self.num_envs)]
        if seed is not None and len(seed) != self.num_envs:
            raise ValueError(f"give one seed or {self.num_envs}, not {len(seed)}")
        self.boards.reset(seed, self.np_random)
        return self._observations(), self._info(np.zeros(self.num_envs, np.int32), ~self._everywhere)

    def step(self, actions: ArrayLike) -> Step:
        numbers = np.asarray(actions)
        if numbers.dtype.kind not in "iu":
            raise TypeError(f"actions are whole numbers, not {numbers.dtype}")
        if numbers.shape != (self.num_envs,):
            raise ValueError(f"actions need the shape ({self.num_envs},), not {numbers.shape}")
        rewards = np.empty(self.num_envs, np.float32)
        flags = np.zeros(3 * self.num_envs, np.bool_)
        scores = np.empty(self.num_envs, np.int32)
        self.boards.batch.step(np.ascontiguousarray(numbers, np.int64), self.boards.bytes, rewards, flags, scores)
        terminated, truncated, won = flags.reshape(3, -1)
        return self._observations(), rewards, terminated, truncated, self._info(scores, won)

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        return tuple(self.boards.render(index) for index in range(self.num_envs))

    def action_masks(self) -> NDArray[np.bool_]:
        """For each board, which actions lead to a free cell. Where none does, all are allowed."""
        return self.boards.action_masks()

    def expert_action(self) -> NDArray[np.int64]:
        """For each board, what the smart pilot would do now."""
        return np.array(self.boards.batch.expert_actions(), np.int64)

    def save_replay(self, path: FilePath, index: int = 0, name: str = "agent") -> None:
        """Writes one board's episode so far, for `snake replay` and the browser."""
        self.boards.batch.save(index, path, name, as_gif=False)

    def save_gif(self, path: FilePath, index: int = 0, name: str = "agent") -> None:
        """Writes one board's episode so far as an animation."""
        self.boards.batch.save(index, path, name, as_gif=True)

    def _observations(self) -> Bytes:
        return self.boards.observations.copy() if self.copy else self.boards.observations

    def _info(self, scores: NDArray[np.int32], won: NDArray[np.bool_]) -> dict[str, Any]:
        return {"score": scores, "_score": self._everywhere, "won": won, "_won": self._everywhere}
