#include <cstdlib>
#include <cstring>
#include <iostream>
#include <vector>
using namespace std;

int n, low, high;
int people[50][50];
bool visited[50][50];

bool forms_a_group(int row, int column) {
    visited[row][column] = true;
    // The list is the queue too: the loop reads on as it grows.
    // 이 벡터가 곧 큐입니다. 뒤에 추가한 것까지 반복문이 읽습니다.
    vector<pair<int, int>> group = {{row, column}};
    int total = 0;
    for (size_t i = 0; i < group.size(); i++) {
        auto [r, c] = group[i];
        total += people[r][c];
        for (auto [nr, nc] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
            if (nr < 0 || nr >= n || nc < 0 || nc >= n || visited[nr][nc]) continue;
            int difference = abs(people[nr][nc] - people[r][c]);
            if (difference < low || difference > high) continue;
            visited[nr][nc] = true;
            group.push_back({nr, nc});
        }
    }
    for (auto [r, c] : group) people[r][c] = total / group.size();
    return group.size() > 1;
}

bool anyone_moves() {
    // One table for the whole day, so that no group sees another's new numbers.
    // 하루에 표 하나를 써야 다른 연합의 바뀐 인구를 보지 않습니다.
    memset(visited, 0, sizeof(visited));
    bool moved = false;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (!visited[r][c] && forms_a_group(r, c)) moved = true;
        }
    }
    return moved;
}

int main() {
    cin >> n >> low >> high;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) cin >> people[r][c];
    }
    int days = 0;
    while (anyone_moves()) days++;
    cout << days << '\n';
}
