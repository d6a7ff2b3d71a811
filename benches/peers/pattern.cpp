// A plain contest solution: tabulate every pattern by its smudge, then look each case up.
#include <cstdio>
#include <string>
#include <unordered_map>

static int between[10][10];
static unsigned stroke[10][10];
static std::unordered_map<unsigned, int> first_pattern;

static void extend(int last, int visited, int length, unsigned smudge, int digits) {
    if (length >= 4) first_pattern.emplace(smudge, digits);
    for (int next = 1; next <= 9; next++) {
        int over = between[last][next];
        if ((visited >> next & 1) || (over && !(visited >> over & 1))) continue;
        extend(next, visited | 1 << next, length + 1, smudge | stroke[last][next], digits * 10 + next);
    }
}

int main() {
    int segments = 0;
    for (int a = 1; a <= 9; a++)
        for (int b = a + 1; b <= 9; b++) {
            if (((a - 1) / 3 + (b - 1) / 3) % 2 == 0 && ((a - 1) % 3 + (b - 1) % 3) % 2 == 0)
                between[a][b] = between[b][a] = (a + b) / 2;
            else
                stroke[a][b] = stroke[b][a] = 1u << segments++;
        }
    for (int a = 1; a <= 9; a++)
        for (int b = 1; b <= 9; b++)
            if (int over = between[a][b]) stroke[a][b] = stroke[a][over] | stroke[over][b];
    first_pattern.reserve(400000);
    extend(0, 0, 0, 0, 0);

    int cases;
    scanf("%d", &cases);
    while (cases--) {
        int edges, a, b;
        unsigned smudge = 0;
        scanf("%d", &edges);
        while (edges--) {
            scanf("%d %d", &a, &b);
            smudge |= stroke[a][b];
        }
        auto found = first_pattern.find(smudge);
        if (found == first_pattern.end()) {
            puts("IMPOSSIBLE");
            continue;
        }
        std::string line;
        for (char digit : std::to_string(found->second)) line += {digit, ' '};
        line.pop_back();
        puts(line.c_str());
    }
}
