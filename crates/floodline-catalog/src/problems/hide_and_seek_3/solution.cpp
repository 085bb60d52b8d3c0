#include <deque>
#include <iostream>
#include <vector>
using namespace std;

const int END = 100000;
const int INF = 1000000000;

int main() {
    int n, k;
    cin >> n >> k;
    vector<int> seconds(END + 1, INF);
    seconds[n] = 0;
    deque<int> q = {n};
    while (!q.empty()) {
        int now = q.front();
        q.pop_front();
        for (auto [next, cost] : {pair{now * 2, 0}, {now - 1, 1}, {now + 1, 1}}) {
            // A better time overwrites, so the order of the moves does not matter.
            // 더 좋은 시각으로 고쳐 적으므로 이동 순서는 상관없습니다.
            if (next < 0 || next > END || seconds[now] + cost >= seconds[next]) continue;
            seconds[next] = seconds[now] + cost;
            // A free move belongs to this second, so it goes in front.
            // 시간이 들지 않는 이동은 같은 초이므로 앞에 넣습니다.
            if (cost == 0) {
                q.push_front(next);
            } else {
                q.push_back(next);
            }
        }
    }
    cout << seconds[k] << '\n';
}
