import json
import os
import signal
import subprocess
import threading
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import smart_snake
from smart_snake import SnakeEnv, SnakeVectorEnv

RULES = [
    {"size": 6},
    {"size": (7, 4), "walls": "wrap", "food": 3},
    {"size": 5, "walls": "block", "length": 4},
    {"size": 8, "obstacles": 5},
    {"level": "pond", "goal": 10},
    {"size": 9, "twist": ["bonus", "portals", "bricks", "poison", "winged", "twin", "key"], "goal": 8},
    {"size": 8, "rival": "greedy"},
    {"size": 9, "rival": ["easy", "hard"], "goal": 5},
]


def snake(*words):
    """Runs the program that SNAKE names."""
    return subprocess.run([os.environ["SNAKE"], *map(str, words)], check=True, capture_output=True, text=True).stdout


def flags(rules):
    for key, value in rules.items():
        yield f"--{key}"
        yield smart_snake.boards.rule_text(key, value)


@pytest.mark.parametrize("options", [*RULES, {"observation": "features", "actions": "relative"}])
def test_gymnasiums_checker_has_no_complaint(options):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make("SmartSnake-v0", **options).unwrapped)


@pytest.mark.parametrize("rules", RULES)
def test_following_the_expert_plays_the_smart_pilots_game_and_saves_it(rules, tmp_path):
    snake("bench", *flags(rules), "--seed", 7, "--games", 1, "--replays", tmp_path / "bench")
    (theirs,) = (tmp_path / "bench").iterdir()
    env = SnakeEnv(**rules)
    env.reset(seed=7)
    while not any(env.step(env.expert_action())[2:4]):
        assert env.expert_action() == env.expert_action()
    env.save_replay(tmp_path / "ours.json")
    assert snake("replay", "--check", tmp_path / "ours.json") == snake("replay", "--check", theirs)
    assert json.loads((tmp_path / "ours.json").read_text())["moves"] == json.loads(theirs.read_text())["moves"]


@pytest.mark.parametrize("rules", RULES)
def test_the_vector_form_equals_single_boards_and_a_fresh_drawing(rules):
    ours = gymnasium.make_vec("SmartSnake-v0", 8, copy=False, **rules)
    singles = gymnasium.make_vec("SmartSnake-v0", 8, vectorization_mode="sync", **rules)
    assert np.array_equal(ours.reset(seed=3)[0], singles.reset(seed=3)[0])
    random = np.random.default_rng(1)
    fresh = np.zeros_like(ours.boards.bytes)
    for _ in range(400):
        # Mostly safe moves, so that snakes grow long.
        actions = (random.random((8, 4)) + 0.7 * ours.action_masks()).argmax(1)
        *arrays, info = ours.step(actions)
        *expected, expected_info = singles.step(actions)
        assert all(map(np.array_equal, arrays, expected))
        assert np.array_equal(info["score"], expected_info["score"])
        ours.boards.batch.observe(fresh)
        assert np.array_equal(arrays[0].ravel(), fresh)


def test_the_planes_give_the_bodys_order():
    env = SnakeEnv(size=4, start="corner", length=6)
    board, _ = env.reset(seed=1)
    planes = dict(zip(env.observation_names, board))
    x = y = length = 0
    while not planes["head"][y, x]:
        x, y = x + int(planes["right"][y, x]) - int(planes["left"][y, x]), y + int(planes["down"][y, x])
        length += 1
    assert (x, y, length, planes["food"].sum()) == (2, 1, 5, 1)


def test_rewards_masks_and_the_two_ways_to_end():
    env = SnakeEnv(size=4, length=3, start="middle", food=99, rewards={"point": 2, "death": -5, "step": -0.5})
    env.reset(seed=1)
    assert env.step(1)[1:4] == (1.5, False, False)
    assert env.action_masks().tolist() == [True, False, True, False]
    assert env.step(1)[1:4] == (-5.5, True, False)
    with pytest.raises(RuntimeError, match="reset"):
        env.step(0)

    env = SnakeEnv(size=4, walls="block", start="middle")
    env.reset(seed=1)
    while not any(ends := env.step(0)[2:4]):
        pass
    assert ends == (False, True)


def test_the_expert_wins_with_relative_actions_and_after_a_learners_moves():
    random = np.random.default_rng(1)
    env = SnakeEnv(size=6, observation="features", actions="relative")
    for seed in range(30):
        features, _ = env.reset(seed=seed)
        for _ in range(seed):
            assert features[:3].tolist() == (~env.action_masks()).tolist()
            features, *_ = env.step(random.choice(np.flatnonzero(env.action_masks())))
        while not any((step := env.step(env.expert_action()))[2:4]):
            pass
        assert step[4]["won"]


@pytest.mark.parametrize("rules", [{"size": 6}, {"size": 7, "rival": "greedy"}])
def test_scores_are_in_the_terms_of_snake_bench(rules):
    figures = smart_snake.score(lambda _: 0, games=6, seed=5, **rules)
    up = "while read -r word rest; do [ $word = you ] && echo w; done"
    players = ["--bot", up, "--pilot", "greedy", "--pilot", "smart", "--time-limit", 60]
    report = json.loads(snake("bench", *flags(rules), *players, "--games", 6, "--seed", 5, "--json"))
    for ours, theirs in zip(figures.values(), report["players"], strict=True):
        assert all(value == theirs[key] for key, value in ours.items() if "seconds" not in key)


@pytest.mark.parametrize(
    "options",
    [
        {"size": 1},
        {"size": 2.5},
        {"size": 4, "length": 99},
        {"lava": 1},
        {"twist": "lava"},
        {"rival": "human"},
        {"level": "nowhere"},
        {"stage": "gold", "size": 9},
        {"observation": "pixels"},
        {"rewards": {"food": 1}},
        {"rewards": {"win": float("nan")}},
        {"num_envs": 0},
        {"num_envs": 10**9},
    ],
)
def test_a_wrong_option_is_a_value_error(options):
    with pytest.raises(ValueError):
        SnakeVectorEnv(**options)


def test_a_wrong_action_is_refused_and_moves_nothing():
    envs = SnakeVectorEnv(2, copy=False)
    with pytest.raises(RuntimeError, match="reset"):
        envs.step([0, 0])
    boards, _ = envs.reset(seed=1)
    before = boards.copy()
    for actions in [[0, 4], [-1, 0], [0], [[0, 1]], [0.0, 1.0], None]:
        with pytest.raises((ValueError, TypeError), match="action"):
            envs.step(actions)
    assert np.array_equal(boards, before) and not boards.flags.writeable


def test_rendering_and_saving(tmp_path):
    env = SnakeEnv("ansi", size=5)
    env.reset(seed=1)
    assert env.render().count("H") == 1
    env.save_gif(tmp_path / "game.gif")
    assert (tmp_path / "game.gif").read_bytes().startswith(b"GIF89a")
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(ValueError, match="would be lost"):
        env.save_replay(tmp_path / "notes")


def test_a_long_call_lets_threads_run_and_answers_ctrl_c():
    threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        smart_snake.score(lambda _: 0, games=1_000_000, size=30, pilots=["smart"])
