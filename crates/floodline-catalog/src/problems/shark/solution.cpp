#include <algorithm>
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

const int INF = 1000000000;
int n;
int tank[20][20];

// Tuples compare by distance, then by row, then by column.
// 튜플은 거리, 행, 열 순서로 비교됩니다.
tuple<int, int, int> nearest_fish(int row, int column, int size) {
    vector<vector<int>> dist(n, vector<int>(n, -1));
    dist[row][column] = 0;
    queue<pair<int, int>> q;
    q.push({row, column});
    tuple<int, int, int> best = {INF, 0, 0};
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        if (0 < tank[r][c] && tank[r][c] < size) best = min(best, tuple{dist[r][c], r, c});
        for (auto [nr, nc] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
            if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
            if (tank[nr][nc] > size || dist[nr][nc] != -1) continue;
            dist[nr][nc] = dist[r][c] + 1;
            q.push({nr, nc});
        }
    }
    return best;
}

int main() {
    cin >> n;
    int row = 0, column = 0;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            cin >> tank[r][c];
            if (tank[r][c] == 9) tie(row, column) = pair{r, c};
        }
    }
    int size = 2, eaten = 0, seconds = 0;
    while (true) {
        // The shark's cell is empty: the 9 is no fish, and a meal is gone.
        // 상어가 있는 칸은 빈칸입니다. 9는 물고기가 아니고 먹은 것은 사라집니다.
        tank[row][column] = 0;
        auto [distance, r, c] = nearest_fish(row, column, size);
        if (distance == INF) break;
        row = r;
        column = c;
        seconds += distance;
        if (++eaten == size) {
            size++;
            eaten = 0;
        }
    }
    cout << seconds << '\n';
}
