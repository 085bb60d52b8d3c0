#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int main() {
    int floors, start, goal, up, down;
    cin >> floors >> start >> goal >> up >> down;
    // -1 means not reached, since 0 is a real count.
    // 0은 실제 횟수이므로, 닿지 않은 층은 -1로 둡니다.
    vector<int> presses(floors + 1, -1);
    presses[start] = 0;
    queue<int> q;
    q.push(start);
    while (!q.empty()) {
        int now = q.front();
        q.pop();
        for (int next : {now + up, now - down}) {
            // A press that would leave the building does nothing.
            // 건물을 벗어나는 버튼은 눌러도 움직이지 않습니다.
            if (next < 1 || next > floors || presses[next] != -1) continue;
            presses[next] = presses[now] + 1;
            q.push(next);
        }
    }
    if (presses[goal] == -1) {
        cout << "use the stairs\n";
    } else {
        cout << presses[goal] << '\n';
    }
}
