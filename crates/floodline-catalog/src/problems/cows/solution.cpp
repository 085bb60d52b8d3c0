#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

const int dr[4] = {-1, 0, 1, 0};
const int dc[4] = {0, 1, 0, -1};
int n, k, roads;
bool barred[101][101][4], visited[101][101];
pair<int, int> cows[100];

void reach(pair<int, int> start) {
    memset(visited, 0, sizeof(visited));
    visited[start.first][start.second] = true;
    queue<pair<int, int>> q;
    q.push(start);
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 1 || nr > n || nc < 1 || nc > n) continue;
            // The test is on the step, and not on the field.
            // 칸이 아니라 걸음이 막혔는지 검사합니다.
            if (barred[r][c][d] || visited[nr][nc]) continue;
            visited[nr][nc] = true;
            q.push({nr, nc});
        }
    }
}

int main() {
    cin >> n >> k >> roads;
    for (int i = 0; i < roads; i++) {
        int r, c, nr, nc;
        cin >> r >> c >> nr >> nc;
        for (int d = 0; d < 4; d++) {
            if (r + dr[d] != nr || c + dc[d] != nc) continue;
            // A road bars the step from both of its fields.
            // 길은 양쪽 목초지 어디에서도 건널 수 없습니다.
            barred[r][c][d] = true;
            barred[nr][nc][(d + 2) % 4] = true;
        }
    }
    for (int i = 0; i < k; i++) cin >> cows[i].first >> cows[i].second;

    int pairs = 0;
    for (int i = 0; i < k; i++) {
        reach(cows[i]);
        // Only the later cows, so that each pair counts once.
        // 뒤 번호의 소만 봐야 한 쌍을 한 번씩 셉니다.
        for (int j = i + 1; j < k; j++) {
            if (!visited[cows[j].first][cows[j].second]) pairs++;
        }
    }
    cout << pairs << '\n';
}
