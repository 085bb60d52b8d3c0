#include <iostream>
#include <queue>
using namespace std;

int w, h;
int land[50][50];

void sink(int row, int column) {
    land[row][column] = 0;
    queue<pair<int, int>> q;
    q.push({row, column});
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        // The 3 by 3 block: the eight neighbours, and the cell, which is sea now.
        // 3 × 3 범위: 이웃 여덟 칸과, 이미 바다가 된 자기 칸입니다.
        for (int nr = r - 1; nr <= r + 1; nr++) {
            for (int nc = c - 1; nc <= c + 1; nc++) {
                if (nr < 0 || nr >= h || nc < 0 || nc >= w || land[nr][nc] == 0) continue;
                land[nr][nc] = 0;
                q.push({nr, nc});
            }
        }
    }
}

int main() {
    // The width comes first.
    // 너비가 먼저 나옵니다.
    while (cin >> w >> h && w != 0) {
        for (int r = 0; r < h; r++) {
            for (int c = 0; c < w; c++) cin >> land[r][c];
        }
        int islands = 0;
        for (int r = 0; r < h; r++) {
            for (int c = 0; c < w; c++) {
                if (land[r][c] == 0) continue;
                islands++;
                sink(r, c);
            }
        }
        cout << islands << '\n';
    }
}
