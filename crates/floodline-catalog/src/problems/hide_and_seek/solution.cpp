#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int END = 100000;

int main() {
    int n, k;
    cin >> n >> k;
    // -1 means not reached, since 0 is a real time.
    // 0은 실제 시각이므로, 닿지 않은 곳은 -1로 둡니다.
    vector<int> seconds(END + 1, -1);
    seconds[n] = 0;
    queue<int> q;
    q.push(n);
    while (seconds[k] == -1) {
        int now = q.front();
        q.pop();
        // A position's neighbours are where the three moves lead.
        // 세 가지 이동으로 가는 곳이 이 위치의 이웃입니다.
        for (int next : {now - 1, now + 1, now * 2}) {
            if (next < 0 || next > END || seconds[next] != -1) continue;
            seconds[next] = seconds[now] + 1;
            q.push(next);
        }
    }
    cout << seconds[k] << '\n';
}
