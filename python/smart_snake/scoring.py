"""Scoring a policy as `snake bench` would."""

import json
from collections.abc import Callable, Sequence
from typing import Any, SupportsIndex

from . import _engine
from .boards import Bytes, checked_seed
from .env import SnakeEnv

# The keys of `snake bench --json`, such as `mean_score`, `won` and `mean_moves`.
Figures = dict[str, Any]

MOST_GAMES = 10_000_000


def score(
    policy: Callable[[Bytes], SupportsIndex],
    *,
    games: int = 100,
    seed: int = 1,
    pilots: Sequence[str] = ("greedy", "smart"),
    **options: Any,
) -> dict[str, Figures]:
    """The figures of a policy, under "policy", and of each built-in pilot on the same seeds.

    The policy is given an observation and returns an action. The options are those of the environment.
    """
    if not 1 <= games <= MOST_GAMES:
        raise ValueError(f"games: choose from 1 to {MOST_GAMES}")
    env = SnakeEnv(**options)
    others = {name: _engine.bench_pilot(env.boards.options, name, checked_seed(seed), games) for name in pilots}

    card = _engine.Scorecard(env.boards.options, checked_seed(seed), games)
    for _ in range(games):
        game_seed, swap_seats = card.next_game()
        observation, _ = env.reset(seed=game_seed, options={"swap_seats": swap_seats})
        terminated = truncated = False
        while not (terminated or truncated):
            observation, _, terminated, truncated, _ = env.step(policy(observation))
        card.add(env.boards.batch)
    return {name: json.loads(text) for name, text in {"policy": card.summary(), **others}.items()}
