#include <algorithm>
#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

int n, m, best;
int lab[8][8], trial[8][8];

int clean_cells() {
    // On a copy, or the next choice would meet this one's spread.
    // 복사본에서 해야 이번에 퍼진 것이 다음 조합에 남지 않습니다.
    memcpy(trial, lab, sizeof(lab));
    queue<pair<int, int>> q;
    for (int i = 0; i < n * m; i++) {
        if (lab[i / m][i % m] == 2) q.push({i / m, i % m});
    }
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (auto [nr, nc] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
            if (nr < 0 || nr >= n || nc < 0 || nc >= m || trial[nr][nc] != 0) continue;
            trial[nr][nc] = 2;
            q.push({nr, nc});
        }
    }
    int clean = 0;
    for (int r = 0; r < n; r++) clean += count(trial[r], trial[r] + m, 0);
    return clean;
}

// Cells are numbered in reading order, and each wall follows the last.
// 칸에 차례로 번호를 붙이고, 다음 벽은 그 뒤 번호에서만 고릅니다.
void build(int from, int walls) {
    if (walls == 3) {
        best = max(best, clean_cells());
        return;
    }
    for (int i = from; i < n * m; i++) {
        if (lab[i / m][i % m] != 0) continue;
        lab[i / m][i % m] = 1;
        build(i + 1, walls + 1);
        lab[i / m][i % m] = 0;
    }
}

int main() {
    cin >> n >> m;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) cin >> lab[r][c];
    }
    build(0, 0);
    cout << best << '\n';
}
