"""A Snake bot that takes the shortest safe route to the food.

snake bench --bot "python3 bot.py"
"""

import sys
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field

Cell = tuple[int, int]
STEPS = {"a": (-1, 0), "d": (1, 0), "w": (0, -1), "s": (0, 1)}


@dataclass
class Game:
    """All that the game has told us. x grows to the right, y downward, and a snake's head comes first."""

    width: int
    height: int
    walls: str
    obstacles: list[Cell] = field(default_factory=list)
    food: list[Cell] = field(default_factory=list)
    rival: list[Cell] = field(default_factory=list)
    you: list[Cell] = field(default_factory=list)

    def neighbours(self, cell: Cell) -> Iterator[tuple[str, Cell]]:
        """Each key that stays on the board, and where it leads."""
        for key, (dx, dy) in STEPS.items():
            x, y = cell[0] + dx, cell[1] + dy
            if self.walls == "wrap" or (0 <= x < self.width and 0 <= y < self.height):
                yield key, (x % self.width, y % self.height)


def choose_route(game: Game) -> str:
    """The brain: change this. It is a breadth-first search from the head."""
    seen = {*game.obstacles, *game.rival, *game.you}
    queue = deque([(game.you[0], "")])
    route = ""
    while queue:
        cell, route = queue.popleft()
        if cell in game.food:
            return route
        for key, neighbour in game.neighbours(cell):
            if neighbour not in seen:
                seen.add(neighbour)
                queue.append((neighbour, route + key))
    # The food is cut off: take one step towards the farthest cell. Even a trapped snake must answer.
    return route[:1] or "w"


def main() -> None:
    for line in sys.stdin:
        name, *words = line.split()
        if name == "game":
            game = Game(int(words[0]), int(words[1]), words[2])
        elif name in ("obstacles", "food", "rival", "you"):
            setattr(game, name, [(int(x), int(y)) for x, y in zip(words[1::2], words[2::2])])
        if name == "you":
            print(choose_route(game), flush=True)  # Without the flush the game never gets the answer.


if __name__ == "__main__":
    main()
