#include <iostream>
#include <map>
#include <queue>
#include <string>
using namespace std;

int search(const string& start) {
    // A state is the whole board, as nine characters.
    // 판 전체를 아홉 글자로 적은 것이 하나의 상태입니다.
    map<string, int> moves = {{start, 0}};
    queue<string> q;
    q.push(start);
    while (!q.empty()) {
        string now = q.front();
        q.pop();
        if (now == "123456780") return moves[now];
        int gap = now.find('0');
        // Work in rows and columns, or the gap would wrap round a row's end.
        // 행과 열로 계산해야 빈칸이 행 끝에서 다음 행으로 넘어가지 않습니다.
        int r = gap / 3, c = gap % 3;
        for (auto [nr, nc] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
            if (nr < 0 || nr >= 3 || nc < 0 || nc >= 3) continue;
            string next = now;
            swap(next[gap], next[nr * 3 + nc]);
            if (moves.count(next)) continue;
            moves[next] = moves[now] + 1;
            q.push(next);
        }
    }
    return -1;
}

int main() {
    string start(9, '0');
    for (char& tile : start) cin >> tile;
    cout << search(start) << '\n';
}
