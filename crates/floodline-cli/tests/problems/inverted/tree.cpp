// A tree, a different weight for each vertex, and ranges of vertices.
#include "testlib.h"

#include <set>
#include <vector>

int main(int count, char** arguments) {
    registerValidation(count, arguments);
    const int n = inf.readInt(2, 20000, "N");
    inf.readSpace();
    const int queries = inf.readInt(1, 5000, "Q");
    inf.readEoln();
    std::vector<int> leader(n + 1);
    const auto root = [&](int vertex) {
        while (leader[vertex] != 0) vertex = leader[vertex];
        return vertex;
    };
    for (int edge = 1; edge < n; edge++) {
        const int from = root(inf.readInt(1, n, "u"));
        inf.readSpace();
        const int to = root(inf.readInt(1, n, "v"));
        inf.readEoln();
        ensuref(from != to, "a cycle");
        leader[to] = from == to ? 0 : from;
    }
    std::set<int> weights;
    for (int vertex = 1; vertex <= n; vertex++) {
        ensuref(weights.insert(inf.readInt(1, 30000, "w")).second, "a weight twice");
        inf.readEoln();
    }
    for (int query = 0; query < queries; query++) {
        const int left = inf.readInt(1, n, "l");
        inf.readSpace();
        const int right = inf.readInt(1, n, "r");
        inf.readEoln();
        ensuref(left <= right, "an empty range");
    }
    inf.readEof();
}
