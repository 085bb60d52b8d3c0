#include <cstdio>
#include <queue>
using namespace std;

const int dr[4] = {1, -1, 0, 0};
const int dc[4] = {0, 0, 1, -1};
int m, n;
int box[1000][1000];

int main() {
    scanf("%d %d", &m, &n);
    queue<pair<int, int>> q;
    int unripe = 0;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            scanf("%d", &box[r][c]);
            // Every ripe tomato starts in the queue.
            // 익은 토마토를 모두 큐에 넣고 시작합니다.
            if (box[r][c] == 1) q.push({r, c});
            if (box[r][c] == 0) unripe++;
        }
    }
    int days = 0;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        // A ripe cell holds its day plus 1.
        // 익은 칸에는 익은 날 + 1이 적혀 있습니다.
        days = box[r][c] - 1;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m || box[nr][nc] != 0) continue;
            box[nr][nc] = box[r][c] + 1;
            unripe--;
            q.push({nr, nc});
        }
    }
    printf("%d\n", unripe > 0 ? -1 : days);
}
