/* A Snake bot that takes the safe step nearest to the food.
 *
 *     cc -O2 -o bot bot.c
 *     snake bench --bot ./bot
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_SIDE 256

struct cell { int x, y; };
struct list { int count; struct cell cells[MAX_SIDE * MAX_SIDE]; };

/* All that the game has told us. x grows to the right, y downward, and a snake's head is cells[0]. */
int width, height;
char walls[8];
struct list obstacles, food, rival, you;

/* Is the cell among the first `count` of the list? */
int contains(const struct list *list, int count, struct cell cell) {
    for (int i = 0; i < count; i++)
        if (list->cells[i].x == cell.x && list->cells[i].y == cell.y) return 1;
    return 0;
}

/* Where one of the keys w, a, s, d leads. */
struct cell step(struct cell cell, char key) {
    cell.x += (key == 'd') - (key == 'a');
    cell.y += (key == 's') - (key == 'w');
    if (strcmp(walls, "wrap") == 0) {
        cell.x = (cell.x + width) % width;
        cell.y = (cell.y + height) % height;
    }
    return cell;
}

int is_safe(struct cell cell) {
    if (cell.x < 0 || cell.x >= width || cell.y < 0 || cell.y >= height) return 0;
    /* The tail moves out of the way, but a snake of two cannot turn back. */
    int solid = you.count > 2 ? you.count - 1 : you.count;
    return !contains(&you, solid, cell) && !contains(&rival, rival.count, cell) &&
           !contains(&obstacles, obstacles.count, cell);
}

/* The brain: change this. */
char choose_move(void) {
    char best_key = 'w'; /* Even a trapped snake must answer. */
    int best_distance = 2 * MAX_SIDE;
    for (int i = 0; i < 4; i++) {
        char key = "adws"[i];
        struct cell next = step(you.cells[0], key);
        int distance = abs(next.x - food.cells[0].x) + abs(next.y - food.cells[0].y);
        if (is_safe(next) && distance < best_distance) {
            best_key = key;
            best_distance = distance;
        }
    }
    return best_key;
}

void read_list(struct list *list) {
    if (scanf("%d", &list->count) != 1) exit(1);
    for (int i = 0; i < list->count; i++)
        if (scanf("%d %d", &list->cells[i].x, &list->cells[i].y) != 2) exit(1);
}

int main(void) {
    char word[32];
    /* Words that match nothing below, such as those of "end won 874", are skipped. */
    while (scanf("%31s", word) == 1) {
        if (strcmp(word, "game") == 0 && scanf("%d %d %7s", &width, &height, walls) != 3) return 1;
        if (strcmp(word, "obstacles") == 0) read_list(&obstacles);
        if (strcmp(word, "food") == 0) read_list(&food);
        if (strcmp(word, "rival") == 0) read_list(&rival);
        if (strcmp(word, "you") == 0) {
            read_list(&you);
            printf("%c\n", choose_move());
            fflush(stdout); /* Without this the game never gets the answer. */
        }
    }
    return 0;
}
