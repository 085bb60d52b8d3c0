#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct Entry {
    int z, r, c;
    int time;
};

const int dz[6] = {1, -1, 0, 0, 0, 0};
const int dr[6] = {0, 0, 1, -1, 0, 0};
const int dc[6] = {0, 0, 0, 0, 1, -1};
int levels, rows, columns;
char building[30][30][30];

string escape() {
    queue<Entry> q;
    for (int z = 0; z < levels; z++) {
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                // cin skips the blank lines.
                // cin은 빈 줄을 건너뜁니다.
                cin >> building[z][r][c];
                if (building[z][r][c] == 'S') q.push({z, r, c, 0});
            }
        }
    }
    while (!q.empty()) {
        auto [z, r, c, time] = q.front();
        q.pop();
        for (int d = 0; d < 6; d++) {
            int nz = z + dz[d], nr = r + dr[d], nc = c + dc[d];
            if (nz < 0 || nz >= levels || nr < 0 || nr >= rows || nc < 0 || nc >= columns) continue;
            char& cell = building[nz][nr][nc];
            if (cell == 'E') return "Escaped in " + to_string(time + 1) + " minute(s).";
            if (cell != '.') continue;
            // A visited cell is as good as solid.
            // 방문한 칸은 막힌 칸이나 마찬가지입니다.
            cell = '#';
            q.push({nz, nr, nc, time + 1});
        }
    }
    return "Trapped!";
}

int main() {
    while (cin >> levels >> rows >> columns && levels != 0) cout << escape() << '\n';
}
