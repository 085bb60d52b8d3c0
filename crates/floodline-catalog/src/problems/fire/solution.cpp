#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct Entry {
    int r, c;
    int time;
};

const int dr[4] = {0, 0, -1, 1};
const int dc[4] = {-1, 1, 0, 0};
string board[1000];

string escape() {
    int w, h;
    cin >> w >> h;
    for (int r = 0; r < h; r++) cin >> board[r];
    // The fires go in before the person, and so move first in every second.
    // 불을 사람보다 먼저 넣으면 매초 불이 먼저 움직입니다.
    queue<Entry> q;
    for (char who : {'*', '@'}) {
        for (int r = 0; r < h; r++) {
            for (int c = 0; c < w; c++) {
                if (board[r][c] == who) q.push({r, c, 0});
            }
        }
    }
    while (!q.empty()) {
        auto [r, c, time] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= h || nc < 0 || nc >= w) {
                if (board[r][c] == '@') return to_string(time + 1);
            } else if (board[nr][nc] == '.') {
                // A cell belongs to whoever is there first.
                // 칸은 먼저 닿은 쪽이 차지합니다.
                board[nr][nc] = board[r][c];
                q.push({nr, nc, time + 1});
            }
        }
    }
    return "IMPOSSIBLE";
}

int main() {
    int t;
    cin >> t;
    while (t--) cout << escape() << '\n';
}
