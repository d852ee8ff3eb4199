"""Snake as a Gymnasium environment, with the autopilot as its teacher."""

import gymnasium

from .env import SnakeEnv
from .scoring import Figures, score
from .vector import SnakeVectorEnv

__all__ = ["Figures", "SnakeEnv", "SnakeVectorEnv", "score"]

gymnasium.register(
    "SmartSnake-v0",
    entry_point="smart_snake:SnakeEnv",
    vector_entry_point="smart_snake:SnakeVectorEnv",
)
