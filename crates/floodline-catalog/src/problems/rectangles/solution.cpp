#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int m, n, k;
bool covered[100][100];

int area_from(int from_x, int from_y) {
    covered[from_y][from_x] = true;
    queue<pair<int, int>> q;
    q.push({from_x, from_y});
    int area = 0;
    while (!q.empty()) {
        auto [x, y] = q.front();
        q.pop();
        area++;
        for (auto [nx, ny] : {pair{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}) {
            // x goes with the width N, and y with the height M.
            // x는 가로 N과, y는 세로 M과 짝입니다.
            if (nx < 0 || nx >= n || ny < 0 || ny >= m || covered[ny][nx]) continue;
            covered[ny][nx] = true;
            q.push({nx, ny});
        }
    }
    return area;
}

int main() {
    cin >> m >> n >> k;
    for (int i = 0; i < k; i++) {
        int x1, y1, x2, y2;
        cin >> x1 >> y1 >> x2 >> y2;
        // The corners are lines of the grid, so x2 and y2 are left out.
        // 꼭짓점은 칸이 아니라 눈금이므로 x2와 y2는 포함하지 않습니다.
        for (int y = y1; y < y2; y++) {
            for (int x = x1; x < x2; x++) covered[y][x] = true;
        }
    }
    vector<int> areas;
    for (int y = 0; y < m; y++) {
        for (int x = 0; x < n; x++) {
            if (!covered[y][x]) areas.push_back(area_from(x, y));
        }
    }
    sort(areas.begin(), areas.end());
    cout << areas.size() << '\n';
    for (int area : areas) cout << area << ' ';
    cout << '\n';
}
