#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

vector<int> neighbours[1001];
vector<bool> visited;

void depth_first(int now) {
    visited[now] = true;
    cout << now << ' ';
    for (int next : neighbours[now]) {
        // Test at its turn: a deeper call may have been there since.
        // 자기 차례에 검사합니다. 그사이 더 깊은 호출이 다녀갔을 수 있습니다.
        if (!visited[next]) depth_first(next);
    }
}

void breadth_first(int start) {
    visited[start] = true;
    queue<int> q;
    q.push(start);
    while (!q.empty()) {
        int now = q.front();
        q.pop();
        cout << now << ' ';
        for (int next : neighbours[now]) {
            if (visited[next]) continue;
            visited[next] = true;
            q.push(next);
        }
    }
}

int main() {
    int n, m, start;
    cin >> n >> m >> start;
    for (int i = 0; i < m; i++) {
        int u, v;
        cin >> u >> v;
        neighbours[u].push_back(v);
        neighbours[v].push_back(u);
    }
    for (int v = 1; v <= n; v++) sort(neighbours[v].begin(), neighbours[v].end());
    // Each walk has marks of its own.
    // 방문 표시는 탐색마다 새로 만듭니다.
    visited.assign(n + 1, false);
    depth_first(start);
    cout << '\n';
    visited.assign(n + 1, false);
    breadth_first(start);
    cout << '\n';
}
