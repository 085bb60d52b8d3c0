#include <algorithm>
#include <cstring>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int dr[4] = {-1, 1, 0, 0};
const int dc[4] = {0, 0, -1, 1};
int n, m;
int height[300][300], water[300][300];
bool visited[300][300];
vector<pair<int, int>> ice;

void melt() {
    // Count first and lower afterwards: all cells melt at one moment.
    // 모든 칸이 동시에 녹으므로, 먼저 다 센 다음에 낮춥니다.
    for (auto [r, c] : ice) {
        water[r][c] = 0;
        for (int d = 0; d < 4; d++) water[r][c] += height[r + dr[d]][c + dc[d]] == 0;
    }
    vector<pair<int, int>> left;
    for (auto [r, c] : ice) {
        height[r][c] = max(0, height[r][c] - water[r][c]);
        if (height[r][c] > 0) left.push_back({r, c});
    }
    ice = left;
}

bool is_one_piece() {
    memset(visited, 0, sizeof(visited));
    visited[ice[0].first][ice[0].second] = true;
    queue<pair<int, int>> q;
    q.push(ice[0]);
    size_t reached = 0;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        reached++;
        for (int d = 0; d < 4; d++) {
            // The rim is water, so no step leaves the map.
            // 가장자리는 바다이므로 지도 밖으로 나가지 않습니다.
            int nr = r + dr[d], nc = c + dc[d];
            if (height[nr][nc] == 0 || visited[nr][nc]) continue;
            visited[nr][nc] = true;
            q.push({nr, nc});
        }
    }
    return reached == ice.size();
}

int main() {
    cin >> n >> m;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            cin >> height[r][c];
            if (height[r][c] > 0) ice.push_back({r, c});
        }
    }
    int years = 0;
    while (!ice.empty() && is_one_piece()) {
        melt();
        years++;
    }
    cout << (ice.empty() ? 0 : years) << '\n';
}
