// A good plain contest solution: Kuhn's algorithm on the implicit grid, free neighbours first.
// It stops as soon as the colours differ in number or a tile cannot be covered.
#include <cstdio>
#include <cstring>

const int STRIDE = 53, CELLS = 52 * STRIDE, STEPS[] = {1, -1, STRIDE, -STRIDE};
static char board[CELLS];
static int partner[CELLS], seen[CELLS], stamp;

static bool augment(int cell) {
    seen[cell] = stamp;
    for (int step : STEPS)
        if (board[cell + step] == '.' && !partner[cell + step]) {
            partner[cell + step] = cell;
            return true;
        }
    for (int step : STEPS) {
        int next = cell + step;
        if (board[next] == '.' && seen[partner[next]] != stamp && augment(partner[next])) {
            partner[next] = cell;
            return true;
        }
    }
    return false;
}

static bool can_be_covered(int cells) {
    int surplus = 0;
    for (int cell = 0; cell < cells; cell++)
        if (board[cell] == '.') surplus += cell % 2 ? 1 : -1;
    if (surplus != 0) return false;
    for (int cell = 0; cell < cells; cell += 2) {
        stamp++;
        if (board[cell] == '.' && !augment(cell)) return false;
    }
    return true;
}

int main() {
    int rows, columns;
    while (scanf("%d %d", &rows, &columns) == 2) {
        memset(board, 0, sizeof board);
        memset(partner, 0, sizeof partner);
        for (int row = 1; row <= rows; row++) scanf("%s", board + row * STRIDE + 1);
        puts(can_be_covered((rows + 1) * STRIDE) ? "2" : "1");
    }
}
