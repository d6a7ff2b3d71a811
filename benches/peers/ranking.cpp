// A plain contest solution: insert each player before the first one that they beat.
#include <cstdio>
#include <vector>

static char beat[1001][1002];

int main() {
    int n;
    while (scanf("%d", &n) == 1 && n > 0) {
        for (int i = 0; i < n; i++) scanf("%s", beat[i]);
        std::vector<int> order;
        for (int player = 0; player < n; player++) {
            size_t place = 0;
            while (place < order.size() && beat[player][order[place]] == '0') place++;
            order.insert(order.begin() + place, player);
        }
        for (int i = 0; i < n; i++) printf("%d%c", order[i] + 1, i + 1 < n ? ' ' : '\n');
    }
}
