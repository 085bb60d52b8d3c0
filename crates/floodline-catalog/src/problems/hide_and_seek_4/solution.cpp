#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int END = 100000;

int main() {
    int n, k;
    cin >> n >> k;
    vector<int> parent(END + 1, -1);
    parent[n] = n;
    queue<int> q;
    q.push(n);
    while (parent[k] == -1) {
        int now = q.front();
        q.pop();
        for (int next : {now * 2, now + 1, now - 1}) {
            if (next < 0 || next > END || parent[next] != -1) continue;
            // The parent is the mark, and all that the route needs.
            // 직전 위치가 곧 방문 표시이고, 경로도 이것만 있으면 됩니다.
            parent[next] = now;
            q.push(next);
        }
    }
    // Back from K to N, and then turned round.
    // K에서 N까지 되짚은 뒤 뒤집습니다.
    vector<int> route = {k};
    while (route.back() != n) route.push_back(parent[route.back()]);
    reverse(route.begin(), route.end());
    cout << route.size() - 1 << '\n';
    for (int position : route) cout << position << ' ';
    cout << '\n';
}
