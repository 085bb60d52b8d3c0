#include <algorithm>
#include <cstring>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int INF = 1000000000;
const int dr[4] = {1, -1, 0, 0};
const int dc[4] = {0, 0, 1, -1};
int n, m, blanks, best = INF;
int lab[50][50], dist[50][50];
vector<pair<int, int>> viruses, chosen;

int spread() {
    memset(dist, -1, sizeof(dist));
    queue<pair<int, int>> q;
    for (auto [r, c] : chosen) {
        dist[r][c] = 0;
        q.push({r, c});
    }
    int infected = 0, last = 0;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nc < 0 || nr >= n || nc >= n) continue;
            // The spread enters all but walls, dormant viruses too.
            // 벽만 아니면 비활성 바이러스가 있는 칸에도 들어갑니다.
            if (lab[nr][nc] == 1 || dist[nr][nc] != -1) continue;
            dist[nr][nc] = dist[r][c] + 1;
            q.push({nr, nc});
            // But only empty cells count for the answer.
            // 하지만 답은 빈칸으로만 정합니다.
            if (lab[nr][nc] == 0) {
                infected++;
                last = dist[nr][nc];
            }
        }
    }
    return infected == blanks ? last : INF;
}

// Each virus is chosen after the last, so each set comes up once.
// 앞서 고른 것보다 뒤에서만 골라야 같은 조합이 한 번씩 나옵니다.
void choose(int from) {
    if ((int)chosen.size() == m) {
        best = min(best, spread());
        return;
    }
    for (int i = from; i < (int)viruses.size(); i++) {
        chosen.push_back(viruses[i]);
        choose(i + 1);
        chosen.pop_back();
    }
}

int main() {
    cin >> n >> m;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            cin >> lab[r][c];
            if (lab[r][c] == 0) blanks++;
            if (lab[r][c] == 2) viruses.push_back({r, c});
        }
    }
    choose(0);
    cout << (best == INF ? -1 : best) << '\n';
}
