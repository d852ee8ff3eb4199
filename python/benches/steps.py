"""Steps a second, with random actions. With Jumanji installed, its Snake-v1 is timed in the same run.

taskset -c 0 python python/benches/steps.py
"""

import importlib
import importlib.util
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np

import smart_snake

BOARDS = 1024
STEPS = 200


def rate(run: Callable[[], object], steps: int) -> float:
    """The median of five runs, after one to warm up."""
    times = []
    for _ in range(6):
        start = time.perf_counter()
        run()
        times.append(time.perf_counter() - start)
    return steps / float(np.median(times[1:]))


def vector(labels: bool = False, steps: int = STEPS, **options: Any) -> float:
    envs = smart_snake.SnakeVectorEnv(BOARDS, **options)
    envs.reset(seed=1)
    random = np.random.default_rng(1)
    # New actions for each run, so that no board repeats itself.
    batches = iter(random.integers(4, size=(6, steps, BOARDS)))

    def run() -> None:
        for actions in next(batches):
            if labels:
                envs.expert_action()
            envs.step(actions)

    return rate(run, steps * BOARDS)


def following(**options: Any) -> float:
    envs = smart_snake.SnakeVectorEnv(16, copy=False, **options)
    envs.reset(seed=1)
    return rate(lambda: [envs.step(envs.expert_action()) for _ in range(1600)], 1600 * 16)


def single() -> float:
    env = gymnasium.make("SmartSnake-v0", size=12)
    env.reset(seed=1)
    actions = np.random.default_rng(1).integers(4, size=50_000).tolist()

    def run() -> None:
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()

    return rate(run, len(actions))


def jumanji_snake() -> float:
    """Compiled and vectorised, with one call for each step as above."""
    jax, jumanji, wrappers = map(importlib.import_module, ["jax", "jumanji", "jumanji.wrappers"])
    env = wrappers.AutoResetWrapper(jumanji.make("Snake-v1"))
    step = jax.jit(jax.vmap(env.step))
    state, _ = jax.jit(jax.vmap(env.reset))(jax.random.split(jax.random.PRNGKey(1), BOARDS))
    batch = list(jax.numpy.array(np.random.default_rng(1).integers(4, size=(STEPS, BOARDS))))

    def run() -> None:
        nonlocal state
        for actions in batch:
            state, timestep = step(state, actions)
        jax.block_until_ready(timestep)

    return rate(run, STEPS * BOARDS)


ours = vector(size=12, copy=False)
print(f"12x12, copy=False: {ours:,.0f}")
if importlib.util.find_spec("jumanji"):
    theirs = jumanji_snake()
    print(f"Jumanji's Snake-v1: {theirs:,.0f}, a ratio of {ours / theirs:.1f}")
print(f"12x12, copying: {vector(size=12):,.0f}")
print(f"12x12, one board: {single():,.0f}")
print(f"64x64, copy=False: {vector(size=64, copy=False):,.0f}")
for effort in ["fast", "normal"]:
    print(f"12x12, {effort} expert, followed: {following(size=12, effort=effort):,.0f}")
    print(f"12x12, {effort} expert, ignored: {vector(labels=True, steps=2, size=12, effort=effort):,.0f}")
