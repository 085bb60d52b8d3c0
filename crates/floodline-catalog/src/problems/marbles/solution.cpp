#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct State {
    int red, blue;
    int tilts;
};

int n, m;
// The rows joined into one string, so that a cell is one number.
// 행을 이어 붙여서 칸을 번호 하나로 나타냅니다.
string board;
bool visited[100][100];

int roll(int cell, int step) {
    while (board[cell] != 'O' && board[cell + step] != '#') cell += step;
    return cell;
}

int fewest_tilts() {
    queue<State> q;
    q.push({(int)board.find('R'), (int)board.find('B'), 0});
    while (!q.empty() && q.front().tilts < 10) {
        State now = q.front();
        q.pop();
        for (int step : {-m, m, -1, 1}) {
            int red = roll(now.red, step), blue = roll(now.blue, step);
            // Blue first: if both drop, that is no win.
            // 파란 구슬부터 봅니다. 둘 다 빠지면 실패입니다.
            if (board[blue] == 'O') continue;
            if (board[red] == 'O') return now.tilts + 1;
            // The one that rolled farther was behind.
            // 더 많이 구른 쪽이 뒤에 있던 구슬입니다.
            if (red == blue && (red - now.red) / step > (blue - now.blue) / step) {
                red -= step;
            } else if (red == blue) {
                blue -= step;
            }
            if (visited[red][blue]) continue;
            visited[red][blue] = true;
            q.push({red, blue, now.tilts + 1});
        }
    }
    return -1;
}

int main() {
    cin >> n >> m;
    for (int r = 0; r < n; r++) {
        string row;
        cin >> row;
        board += row;
    }
    cout << fewest_tilts() << '\n';
}
