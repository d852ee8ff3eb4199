"""Teaches a small network to play by DAgger: it plays, and the expert says what it should have done.

pip install ./python scikit-learn
python python/examples/imitate.py
"""

import sys

import gymnasium
import numpy as np
from numpy.typing import NDArray
from sklearn.neural_network import MLPClassifier  # type: ignore[import-untyped]

import smart_snake

SIZE = 8
BOARDS = 256
STEPS_A_ROUND = 100
ROUNDS = int(sys.argv[1]) if len(sys.argv) > 1 else 40
# How far the network sees from the head.
SIGHT = 4
HEAD, FOOD, WALL = 0, 5, 6


def around_head(board: NDArray[np.uint8]) -> NDArray[np.float32]:
    """The planes near the head, and where the head and the food are. A network learns faster so."""
    y, x = np.argwhere(board[HEAD])[0]
    wide = np.zeros((len(board), SIZE + 2 * SIGHT, SIZE + 2 * SIGHT), np.float32)
    wide[WALL] = 1
    wide[:, SIGHT:-SIGHT, SIGHT:-SIGHT] = board
    near = wide[1:, y : y + 2 * SIGHT + 1, x : x + 2 * SIGHT + 1]
    places = [board[plane].any(axis) for plane in (HEAD, FOOD) for axis in (0, 1)]
    return np.concatenate([near.ravel(), *places])


network = MLPClassifier((256, 128), batch_size=256, random_state=1)
envs = smart_snake.SnakeVectorEnv(BOARDS, size=SIZE, effort="fast")
boards, info = envs.reset(seed=1_000_000)
random = np.random.default_rng(1)

for round_number in range(ROUNDS):
    sights, labels = [], []
    # At first the expert steers every board, and then the network takes over half of them.
    is_learners = random.random(BOARDS) < min(0.5, round_number / 20)
    for _ in range(STEPS_A_ROUND):
        sights.append(np.array([around_head(board) for board in boards]))
        labels.append(envs.expert_action())
        actions = labels[-1].copy()
        if is_learners.any():
            actions[is_learners] = network.predict(sights[-1][is_learners])
        boards = envs.step(actions)[0]
    network.partial_fit(np.concatenate(sights), np.concatenate(labels), classes=[0, 1, 2, 3])
    print(f"round {round_number + 1} of {ROUNDS}: loss {network.loss_:.3f}")


def policy(board: NDArray[np.uint8]) -> int:
    return int(network.predict([around_head(board)])[0])


for name, figures in smart_snake.score(policy, size=SIZE).items():
    print(f"{name}: {figures['mean_score']:.1f} points of {SIZE * SIZE - 1}")

env = gymnasium.make("SmartSnake-v0", size=SIZE)
board, info = env.reset(seed=1)
terminated = truncated = False
while not (terminated or truncated):
    board, reward, terminated, truncated, info = env.step(policy(board))
env.get_wrapper_attr("save_gif")("agent.gif")
print("One of its games is in agent.gif")
