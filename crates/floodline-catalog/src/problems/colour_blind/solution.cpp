#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int n;
string picture[100];

int regions() {
    vector<vector<bool>> visited(n, vector<bool>(n, false));
    int count = 0;
    for (int i = 0; i < n * n; i++) {
        if (visited[i / n][i % n]) continue;
        count++;
        visited[i / n][i % n] = true;
        queue<pair<int, int>> q;
        q.push({i / n, i % n});
        while (!q.empty()) {
            auto [r, c] = q.front();
            q.pop();
            for (auto [nr, nc] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
                if (nr < 0 || nr >= n || nc < 0 || nc >= n || visited[nr][nc]) continue;
                // A step needs the same colour on both sides.
                // 두 칸의 색이 같아야 건너갈 수 있습니다.
                if (picture[nr][nc] != picture[r][c]) continue;
                visited[nr][nc] = true;
                q.push({nr, nc});
            }
        }
    }
    return count;
}

int main() {
    cin >> n;
    for (int r = 0; r < n; r++) cin >> picture[r];
    cout << regions() << ' ';
    // Change the picture, and not the search.
    // 탐색은 그대로 두고 그림을 바꿉니다.
    for (int r = 0; r < n; r++) replace(picture[r].begin(), picture[r].end(), 'G', 'R');
    cout << regions() << '\n';
}
