// A bot to build on: it wins a grid if it can, else blocks one, else plays at random.
// It runs on CodinGame as it is, and here with:
//   cc -O2 -o starter bots/starter.c && ninefold rate run:./starter

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { EMPTY, ME, OPPONENT };

typedef struct {
    int row, column;
} Cell;

static int board[9][9];

// Whether a mark of `player` at `move` would win that cell's grid.
static bool completes_a_line(Cell move, int player) {
    int top = move.row - move.row % 3, left = move.column - move.column % 3;
    int across = 0, down = 0, falling = 0, rising = 0;
    for (int i = 0; i < 3; i++) {
        across += board[move.row][left + i] == player;
        down += board[top + i][move.column] == player;
        falling += board[top + i][left + i] == player;
        rising += board[top + i][left + 2 - i] == player;
    }
    int row = move.row % 3, column = move.column % 3;
    return across == 2 || down == 2 || (falling == 2 && row == column) ||
           (rising == 2 && row + column == 2);
}

// Your ideas go here.
static Cell choose(const Cell *moves, int count) {
    for (int player = ME; player <= OPPONENT; player++)
        for (int i = 0; i < count; i++)
            if (completes_a_line(moves[i], player)) return moves[i];
    return moves[rand() % count];
}

static bool read_cell(Cell *cell) { return scanf("%d %d", &cell->row, &cell->column) == 2; }

int main(void) {
    srand((unsigned)time(NULL));
    Cell last, moves[81];
    int count;
    while (read_cell(&last) && scanf("%d", &count) == 1) {
        if (last.row >= 0) board[last.row][last.column] = OPPONENT;  // -1 -1 if this bot opens
        for (int i = 0; i < count; i++)
            if (!read_cell(&moves[i])) return 1;
        Cell move = choose(moves, count);
        board[move.row][move.column] = ME;
        printf("%d %d\n", move.row, move.column);
        fflush(stdout);
    }
    return 0;
}
