#include <algorithm>
#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

int n;
int height[100][100];
bool visited[100][100];

int regions(int level) {
    // New marks for each level.
    // 수위마다 방문 표시를 지웁니다.
    memset(visited, 0, sizeof(visited));
    int count = 0;
    for (int i = 0; i < n * n; i++) {
        if (visited[i / n][i % n] || height[i / n][i % n] <= level) continue;
        count++;
        visited[i / n][i % n] = true;
        queue<pair<int, int>> q;
        q.push({i / n, i % n});
        while (!q.empty()) {
            auto [r, c] = q.front();
            q.pop();
            for (auto [nr, nc] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
                if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
                if (visited[nr][nc] || height[nr][nc] <= level) continue;
                visited[nr][nc] = true;
                q.push({nr, nc});
            }
        }
    }
    return count;
}

int main() {
    cin >> n;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) cin >> height[r][c];
    }
    int most = 0;
    // Level 0 is no water at all.
    // 수위 0은 아무 곳도 잠기지 않는 경우입니다.
    for (int level = 0; level < 100; level++) most = max(most, regions(level));
    cout << most << '\n';
}
