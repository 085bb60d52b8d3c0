#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

using Times = vector<vector<int>>;
const int INF = 1000000000;
int n, m;
string maze[1000];

Times spread(char source, const Times& deadline) {
    Times time(n, vector<int>(m, INF));
    queue<pair<int, int>> q;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            if (maze[r][c] != source) continue;
            time[r][c] = 0;
            q.push({r, c});
        }
    }
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (auto [nr, nc] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            if (maze[nr][nc] == '#' || time[nr][nc] != INF) continue;
            // Strictly earlier: the fire wins a tie.
            // 더 일찍 닿아야 합니다. 동시에 닿으면 불이 이깁니다.
            if (time[r][c] + 1 >= deadline[nr][nc]) continue;
            time[nr][nc] = time[r][c] + 1;
            q.push({nr, nc});
        }
    }
    return time;
}

int main() {
    cin >> n >> m;
    for (int r = 0; r < n; r++) cin >> maze[r];
    // Nothing holds the fire back. Its times are the person's deadlines.
    // 불에는 기한이 없고, 불이 붙는 시각이 사람의 기한이 됩니다.
    Times fire = spread('F', Times(n, vector<int>(m, INF)));
    Times person = spread('J', fire);
    int best = INF;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            if (r == 0 || r == n - 1 || c == 0 || c == m - 1) best = min(best, person[r][c] + 1);
        }
    }
    cout << (best == INF ? "IMPOSSIBLE" : to_string(best)) << '\n';
}
