#include <cstdio>
#include <queue>
using namespace std;

struct Tomato {
    int z, r, c;
    int day;
};

const int dz[6] = {1, -1, 0, 0, 0, 0};
const int dr[6] = {0, 0, 1, -1, 0, 0};
const int dc[6] = {0, 0, 0, 0, 1, -1};
int m, n, h;
// box[layer][row][column], which is the order of the input.
// 입력 순서대로 box[층][행][열]입니다.
int box[100][100][100];

int main() {
    scanf("%d %d %d", &m, &n, &h);
    queue<Tomato> q;
    int unripe = 0;
    for (int z = 0; z < h; z++) {
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                scanf("%d", &box[z][r][c]);
                if (box[z][r][c] == 1) q.push({z, r, c, 0});
                if (box[z][r][c] == 0) unripe++;
            }
        }
    }
    int last = 0;
    while (!q.empty()) {
        auto [z, r, c, day] = q.front();
        q.pop();
        last = day;
        for (int d = 0; d < 6; d++) {
            int nz = z + dz[d], nr = r + dr[d], nc = c + dc[d];
            // Each index has a bound of its own.
            // 인덱스마다 자기 범위와 비교합니다.
            if (nz < 0 || nz >= h || nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            if (box[nz][nr][nc] != 0) continue;
            box[nz][nr][nc] = 1;
            unripe--;
            q.push({nz, nr, nc, day + 1});
        }
    }
    printf("%d\n", unripe > 0 ? -1 : last);
}
