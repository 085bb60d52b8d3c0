#include <iostream>
#include <queue>
#include <string>
using namespace std;

const int dr[4] = {1, -1, 0, 0};
const int dc[4] = {0, 0, 1, -1};
int n, m;
string maze[100];
// The cells on the way to each cell; 0 means not reached.
// 각 칸까지 지나는 칸 수. 0은 아직 닿지 않았다는 뜻입니다.
int dist[100][100];

int main() {
    cin >> n >> m;
    for (int r = 0; r < n; r++) cin >> maze[r];

    queue<pair<int, int>> q;
    q.push({0, 0});
    dist[0][0] = 1;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            if (maze[nr][nc] == '0' || dist[nr][nc] > 0) continue;
            // Mark a cell as it enters the queue, so it enters once.
            // 큐에 넣을 때 표시해야 한 번만 들어갑니다.
            dist[nr][nc] = dist[r][c] + 1;
            q.push({nr, nc});
        }
    }
    cout << dist[n - 1][m - 1] << '\n';
}
