#include <deque>
#include <iostream>
#include <string>
using namespace std;

const int dr[4] = {1, -1, 0, 0};
const int dc[4] = {0, 0, 1, -1};
int n, m;
string forest[50];
int minutes[50][50];

int main() {
    cin >> n >> m;
    deque<pair<int, int>> q;
    for (int r = 0; r < n; r++) {
        cin >> forest[r];
        for (int c = 0; c < m; c++) {
            // The water goes in front, and so moves first in every minute.
            // 물을 앞에 넣으면 매분 물이 먼저 움직입니다.
            if (forest[r][c] == '*') q.push_front({r, c});
            if (forest[r][c] == 'S') q.push_back({r, c});
        }
    }
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop_front();
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            // Only the hedgehog may enter the den.
            // 굴에는 고슴도치만 들어갈 수 있습니다.
            if (forest[r][c] == 'S' && forest[nr][nc] == 'D') {
                cout << minutes[r][c] + 1 << '\n';
                return 0;
            }
            if (forest[nr][nc] != '.') continue;
            forest[nr][nc] = forest[r][c];
            minutes[nr][nc] = minutes[r][c] + 1;
            q.push_back({nr, nc});
        }
    }
    cout << "KAKTUS\n";
}
