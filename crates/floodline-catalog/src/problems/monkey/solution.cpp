#include <iostream>
#include <queue>
using namespace std;

struct State {
    int used, r, c;
    int moves;
};

// Four steps, and then eight jumps.
// 앞의 넷은 걷기, 뒤의 여덟은 점프입니다.
const int dr[12] = {-1, 1, 0, 0, -2, -2, -1, -1, 1, 1, 2, 2};
const int dc[12] = {0, 0, -1, 1, -1, 1, -2, 2, -2, 2, -1, 1};
int k, w, h;
int grid[200][200];
// The same cell with other jumps left is another state.
// 같은 칸이라도 남은 점프가 다르면 다른 상태입니다.
bool visited[31][200][200];

int fewest_moves() {
    visited[0][0][0] = true;
    queue<State> q;
    q.push({0, 0, 0, 0});
    while (!q.empty()) {
        auto [used, r, c, moves] = q.front();
        q.pop();
        if (r == h - 1 && c == w - 1) return moves;
        for (int d = 0; d < 12; d++) {
            int layer = used + (d >= 4), nr = r + dr[d], nc = c + dc[d];
            if (layer > k || nr < 0 || nr >= h || nc < 0 || nc >= w) continue;
            if (grid[nr][nc] == 1 || visited[layer][nr][nc]) continue;
            visited[layer][nr][nc] = true;
            q.push({layer, nr, nc, moves + 1});
        }
    }
    return -1;
}

int main() {
    cin >> k >> w >> h;
    for (int r = 0; r < h; r++) {
        for (int c = 0; c < w; c++) cin >> grid[r][c];
    }
    cout << fewest_moves() << '\n';
}
