#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

// West, north, east, south: the order of the bits 1, 2, 4, 8.
// 서, 북, 동, 남. 비트 1, 2, 4, 8과 같은 순서입니다.
const int dr[4] = {0, -1, 0, 1};
const int dc[4] = {-1, 0, 1, 0};
int w, h;
int walls[50][50], room[50][50];

int fill_room(int row, int column, int number) {
    room[row][column] = number;
    queue<pair<int, int>> q;
    q.push({row, column});
    int size = 0;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        size++;
        for (int d = 0; d < 4; d++) {
            // The outer wall keeps every step on the map.
            // 바깥 벽이 있어 지도 밖으로는 나가지 않습니다.
            int nr = r + dr[d], nc = c + dc[d];
            if ((walls[r][c] >> d & 1) || room[nr][nc] != 0) continue;
            room[nr][nc] = number;
            q.push({nr, nc});
        }
    }
    return size;
}

int main() {
    cin >> w >> h;
    for (int r = 0; r < h; r++) {
        for (int c = 0; c < w; c++) cin >> walls[r][c];
    }
    // Rooms are numbered from 1, since 0 means no room yet.
    // 0은 아직 방이 없다는 뜻이므로 방 번호는 1부터입니다.
    vector<int> sizes = {0};
    for (int r = 0; r < h; r++) {
        for (int c = 0; c < w; c++) {
            if (room[r][c] == 0) sizes.push_back(fill_room(r, c, sizes.size()));
        }
    }
    // Only a wall between two different rooms joins anything.
    // 서로 다른 두 방 사이의 벽을 허물어야 방이 합쳐집니다.
    int joined = 0;
    for (int r = 0; r < h; r++) {
        for (int c = 0; c < w; c++) {
            for (auto [nr, nc] : {pair{r + 1, c}, {r, c + 1}}) {
                if (nr >= h || nc >= w || room[nr][nc] == room[r][c]) continue;
                joined = max(joined, sizes[room[r][c]] + sizes[room[nr][nc]]);
            }
        }
    }
    cout << sizes.size() - 1 << '\n';
    cout << *max_element(sizes.begin(), sizes.end()) << '\n' << joined << '\n';
}
