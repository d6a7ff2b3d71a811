// Times SuiteSparse's or LEMON's matching on one board, without building the graph.
// usage: matching btf|lemon < BOARD; prints "ready", then the dominoes and the CPU seconds.
#include <lemon/matching.h>
#include <lemon/smart_graph.h>
#include <suitesparse/btf.h>

#include <ctime>
#include <iostream>
#include <string>
#include <vector>

template <class Match> static void report(Match match) {
    std::cout << "ready" << std::endl;
    std::clock_t start = std::clock();
    int dominoes = match();
    std::cout << dominoes << ' ' << double(std::clock() - start) / CLOCKS_PER_SEC << std::endl;
}

int main(int, char **argv) {
    int rows, columns, count[2] = {0, 0};
    std::cin >> rows >> columns;
    std::vector<std::vector<int>> id(rows + 2, std::vector<int>(columns + 2, -1));
    for (int r = 1; r <= rows; r++) {
        std::string row;
        std::cin >> row;
        for (int c = 1; c <= columns; c++)
            if (row[c - 1] == '.') id[r][c] = count[(r + c) % 2]++;
    }
    std::vector<int> starts = {0}, neighbours;
    for (int r = 1; r <= rows; r++)
        for (int c = 2 - r % 2; c <= columns; c += 2) {
            if (id[r][c] < 0) continue;
            for (int other : {id[r - 1][c], id[r][c - 1], id[r][c + 1], id[r + 1][c]})
                if (other >= 0) neighbours.push_back(other);
            starts.push_back(neighbours.size());
        }

    if (std::string(argv[1]) == "btf") {
        std::vector<int> match(count[1]), scratch(5 * size_t(count[0]));
        double work;
        report([&] {
            return btf_maxtrans(count[1], count[0], starts.data(), neighbours.data(), 0, &work,
                                match.data(), scratch.data());
        });
        return 0;
    }
    lemon::SmartGraph graph;
    std::vector<lemon::SmartGraph::Node> nodes[2];
    for (int r = 1; r <= rows; r++)
        for (int c = 1; c <= columns; c++)
            if (id[r][c] >= 0) nodes[(r + c) % 2].push_back(graph.addNode());
    for (int even = 0; even < count[0]; even++)
        for (int i = starts[even]; i < starts[even + 1]; i++)
            graph.addEdge(nodes[0][even], nodes[1][neighbours[i]]);
    lemon::MaxMatching<lemon::SmartGraph> matching(graph);
    report([&] {
        matching.run();
        return matching.matchingSize();
    });
}
