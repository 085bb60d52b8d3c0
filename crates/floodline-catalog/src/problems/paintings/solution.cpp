#include <algorithm>
#include <iostream>
#include <queue>
using namespace std;

const int dr[4] = {-1, 1, 0, 0};
const int dc[4] = {0, 0, -1, 1};
int n, m;
int sheet[500][500];

int area_from(int row, int column) {
    // A cell is erased as it enters the queue, the first one too.
    // 첫 칸을 포함해, 큐에 넣는 칸은 도화지에서 지웁니다.
    sheet[row][column] = 0;
    queue<pair<int, int>> q;
    q.push({row, column});
    int area = 0;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        area++;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m || sheet[nr][nc] == 0) continue;
            sheet[nr][nc] = 0;
            q.push({nr, nc});
        }
    }
    return area;
}

int main() {
    cin >> n >> m;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) cin >> sheet[r][c];
    }
    // With no painting, the largest area stays 0.
    // 그림이 없으면 가장 큰 넓이는 0으로 남습니다.
    int paintings = 0, largest = 0;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            if (sheet[r][c] == 0) continue;
            paintings++;
            largest = max(largest, area_from(r, c));
        }
    }
    cout << paintings << '\n' << largest << '\n';
}
