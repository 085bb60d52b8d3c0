#include <cstring>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int n, m;
int lab[50][50], dist[50][50];

int main() {
    cin >> n >> m;
    vector<pair<int, int>> places;
    int cells = 0;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            cin >> lab[r][c];
            if (lab[r][c] == 2) places.push_back({r, c});
            // A place that is not chosen must be reached too.
            // 고르지 않은 자리에도 퍼져야 합니다.
            if (lab[r][c] != 1) cells++;
        }
    }
    int best = -1;
    // Bit i of the mask says whether place i is chosen.
    // mask의 i번 비트는 i번 자리를 골랐는지를 뜻합니다.
    for (int mask = 0; mask < (1 << places.size()); mask++) {
        if (__builtin_popcount(mask) != m) continue;
        memset(dist, -1, sizeof(dist));
        queue<pair<int, int>> q;
        for (size_t i = 0; i < places.size(); i++) {
            if (!(mask >> i & 1)) continue;
            dist[places[i].first][places[i].second] = 0;
            q.push(places[i]);
        }
        int reached = 0, last = 0;
        while (!q.empty()) {
            auto [r, c] = q.front();
            q.pop();
            reached++;
            last = dist[r][c];
            for (auto [nr, nc] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
                if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
                if (lab[nr][nc] == 1 || dist[nr][nc] != -1) continue;
                dist[nr][nc] = last + 1;
                q.push({nr, nc});
            }
        }
        if (reached == cells && (best == -1 || last < best)) best = last;
    }
    cout << best << '\n';
}
