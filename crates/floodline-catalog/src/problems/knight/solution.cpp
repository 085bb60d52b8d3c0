#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int dr[8] = {-2, -2, -1, -1, 1, 1, 2, 2};
const int dc[8] = {-1, 1, -2, 2, -2, 2, -1, 1};

int fewest_moves() {
    int side, start_r, start_c, goal_r, goal_c;
    cin >> side >> start_r >> start_c >> goal_r >> goal_c;
    // A new table for each case; -1 means not reached.
    // 케이스마다 표를 새로 만듭니다. -1은 아직 닿지 않았다는 뜻입니다.
    vector<vector<int>> moves(side, vector<int>(side, -1));
    moves[start_r][start_c] = 0;
    queue<pair<int, int>> q;
    q.push({start_r, start_c});
    while (moves[goal_r][goal_c] == -1) {
        auto [r, c] = q.front();
        q.pop();
        // The neighbours are the eight squares that a knight can jump to.
        // 나이트가 뛸 수 있는 여덟 칸이 이웃입니다.
        for (int d = 0; d < 8; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= side || nc < 0 || nc >= side || moves[nr][nc] != -1) continue;
            moves[nr][nc] = moves[r][c] + 1;
            q.push({nr, nc});
        }
    }
    return moves[goal_r][goal_c];
}

int main() {
    int t;
    cin >> t;
    while (t--) cout << fewest_moves() << '\n';
}
