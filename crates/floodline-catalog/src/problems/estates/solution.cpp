#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int dr[4] = {-1, 1, 0, 0};
const int dc[4] = {0, 0, -1, 1};
int n;
string town[25];

int houses_from(int row, int column) {
    // A house is erased as it enters the queue, the first one too.
    // 첫 집을 포함해, 큐에 넣는 집은 지도에서 지웁니다.
    town[row][column] = '0';
    queue<pair<int, int>> q;
    q.push({row, column});
    int houses = 0;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        houses++;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n || town[nr][nc] == '0') continue;
            town[nr][nc] = '0';
            q.push({nr, nc});
        }
    }
    return houses;
}

int main() {
    cin >> n;
    for (int r = 0; r < n; r++) cin >> town[r];
    vector<int> sizes;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            // A house that is still there starts a new estate.
            // 아직 남아 있는 집은 새 단지의 첫 집입니다.
            if (town[r][c] == '1') sizes.push_back(houses_from(r, c));
        }
    }
    sort(sizes.begin(), sizes.end());
    cout << sizes.size() << '\n';
    for (int size : sizes) cout << size << '\n';
}
