#include <iostream>
#include <queue>
#include <vector>
using namespace std;

vector<int> neighbours[101];
bool visited[101];

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < m; i++) {
        int u, v;
        cin >> u >> v;
        // A cable leads both ways.
        // 연결은 양방향입니다.
        neighbours[u].push_back(v);
        neighbours[v].push_back(u);
    }
    visited[1] = true;
    queue<int> q;
    q.push(1);
    int infected = 0;
    while (!q.empty()) {
        int now = q.front();
        q.pop();
        for (int next : neighbours[now]) {
            if (visited[next]) continue;
            // Mark it as it enters the queue, so it enters once.
            // 큐에 넣을 때 표시해야 한 번만 들어갑니다.
            visited[next] = true;
            infected++;
            q.push(next);
        }
    }
    cout << infected << '\n';
}
