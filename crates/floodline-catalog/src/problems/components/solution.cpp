#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

vector<int> neighbours[1001];
bool visited[1001];

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < m; i++) {
        int u, v;
        scanf("%d %d", &u, &v);
        neighbours[u].push_back(v);
        neighbours[v].push_back(u);
    }
    int components = 0;
    for (int first = 1; first <= n; first++) {
        if (visited[first]) continue;
        // No earlier search came here, so this is a new component.
        // 앞선 탐색이 닿지 못했으므로 새로운 연결 요소입니다.
        components++;
        visited[first] = true;
        queue<int> q;
        q.push(first);
        while (!q.empty()) {
            int now = q.front();
            q.pop();
            for (int next : neighbours[now]) {
                if (visited[next]) continue;
                visited[next] = true;
                q.push(next);
            }
        }
    }
    printf("%d\n", components);
}
