#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct State {
    int r, c;
    int broken;
};

const int dr[4] = {0, 1, 0, -1};
const int dc[4] = {1, 0, -1, 0};
int n, m;
string maze[1000];
// dist[row][column][walls broken]; 0 means not reached.
// dist[행][열][부순 벽의 수]. 0은 아직 닿지 않았다는 뜻입니다.
int dist[1000][1000][2];

int search() {
    queue<State> q;
    q.push({0, 0, 0});
    dist[0][0][0] = 1;
    while (!q.empty()) {
        auto [r, c, broken] = q.front();
        q.pop();
        if (r == n - 1 && c == m - 1) return dist[r][c][broken];
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            // A step into a wall leads to the next layer.
            // 벽으로 들어가면 다음 층이 됩니다.
            int walls = broken + (maze[nr][nc] == '1');
            if (walls > 1 || dist[nr][nc][walls] != 0) continue;
            dist[nr][nc][walls] = dist[r][c][broken] + 1;
            q.push({nr, nc, walls});
        }
    }
    return -1;
}

int main() {
    cin >> n >> m;
    for (int r = 0; r < n; r++) cin >> maze[r];
    cout << search() << '\n';
}
