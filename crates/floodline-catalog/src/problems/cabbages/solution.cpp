#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int dx[4] = {-1, 1, 0, 0};
const int dy[4] = {0, 0, -1, 1};
int m, n, k;
vector<vector<bool>> field;

void clear(int from_x, int from_y) {
    field[from_y][from_x] = false;
    queue<pair<int, int>> q;
    q.push({from_x, from_y});
    while (!q.empty()) {
        auto [x, y] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || nx >= m || ny < 0 || ny >= n || !field[ny][nx]) continue;
            field[ny][nx] = false;
            q.push({nx, ny});
        }
    }
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> m >> n >> k;
        // A new field for each case. X is the column, and Y the row.
        // 케이스마다 밭을 새로 만듭니다. X가 열, Y가 행입니다.
        field.assign(n, vector<bool>(m, false));
        for (int i = 0; i < k; i++) {
            int x, y;
            cin >> x >> y;
            field[y][x] = true;
        }
        int worms = 0;
        for (int y = 0; y < n; y++) {
            for (int x = 0; x < m; x++) {
                if (!field[y][x]) continue;
                // One worm, and its whole patch is unmarked.
                // 지렁이 한 마리를 세고, 그 덩어리의 표시를 모두 지웁니다.
                worms++;
                clear(x, y);
            }
        }
        cout << worms << '\n';
    }
}
