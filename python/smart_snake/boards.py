"""What the single and the vectorised environment share."""

import math
import operator
import os
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from . import _engine

Bytes = NDArray[np.uint8]
FilePath = str | os.PathLike[str]

RENDER_MODES = ["ansi", "rgb_array"]
REWARDS = {"point": 1.0, "death": -1.0, "win": 1.0, "step": 0.0}
MOST_OBSERVATION_BYTES = 1 << 30
SEEDS = 1 << 64


def rule_text(key: str, value: Any) -> str:
    """A rule's value as it would be typed after its flag."""
    if isinstance(value, (list, tuple, set)):
        return ("x" if key == "size" else ",").join(map(str, value)) or "none"
    if isinstance(value, bool):
        return str(value).lower()
    return str(value)


def checked_seed(seed: int) -> int:
    if not 0 <= operator.index(seed) < SEEDS:
        raise ValueError(f"a seed is from 0 to 2**64 - 1, not {seed}")
    return int(seed)


class Boards:
    """The engine's boards, and the array that it writes their observations into."""

    def __init__(
        self,
        count: int,
        render_mode: str | None,
        observation: str = "board",
        actions: str = "absolute",
        rewards: Mapping[str, float] | None = None,
        effort: str = "normal",
        **rules: Any,
    ) -> None:
        if render_mode not in [None, *RENDER_MODES]:
            raise ValueError(f"render_mode: choose from {', '.join(RENDER_MODES)}")
        amounts = REWARDS | dict(rewards or {})
        if amounts.keys() != REWARDS.keys() or not all(map(math.isfinite, amounts.values())):
            raise ValueError(f"rewards: give a finite number for any of {', '.join(REWARDS)}")
        texts = {key: rule_text(key, value) for key, value in rules.items() if value is not None}
        self.options = _engine.Options(texts, observation, actions, list(amounts.values()), effort)

        shape = self.options.shape
        # A board needs about a kilobyte beside its observation.
        most = MOST_OBSERVATION_BYTES // (math.prod(shape) + 1000)
        if not 1 <= operator.index(count) <= most:
            raise ValueError(f"num_envs: choose from 1 to {most} boards of this size")
        self.count = count
        self.render_mode = render_mode
        self.batch = _engine.Batch(self.options)
        self.is_seeded = False
        self.bytes: Bytes = np.zeros(count * math.prod(shape), np.uint8)
        # The engine writes only what has changed, so nobody else may write here.
        self.observations: Bytes = self.bytes.reshape(count, *shape)
        self.observations.flags.writeable = False

    def names(self) -> list[str]:
        return [name for name, _ in self.options.parts]

    def observation_space(self) -> spaces.Space[Any]:
        high = np.zeros(self.options.shape, np.uint8)
        for place, (_, highest) in enumerate(self.options.parts):
            high[place] = highest
        return spaces.Box(np.zeros_like(high), high, dtype=np.uint8)

    def reset(self, seeds: Sequence[int] | None, random: np.random.Generator, swap_seats: bool = False) -> None:
        """Without seeds, each board goes on to the next episode of its own series."""
        if seeds is None and self.is_seeded:
            self.batch.restart()
        else:
            if seeds is None:
                seeds = random.integers(SEEDS, size=self.count, dtype=np.uint64).tolist()
            self.batch.seed([checked_seed(seed) for seed in seeds], swap_seats)
            self.is_seeded = True
        self.batch.observe(self.bytes)

    def action_masks(self) -> NDArray[np.bool_]:
        masks = np.zeros(self.count * self.options.action_count, np.bool_)
        self.batch.action_masks(masks)
        return masks.reshape(self.count, -1)

    def render(self, index: int) -> str | Bytes:
        if self.render_mode == "ansi":
            return self.batch.text(index)
        height, width, rgb = self.batch.pixels(index)
        return np.frombuffer(rgb, np.uint8).reshape(height, width, 3).copy()
