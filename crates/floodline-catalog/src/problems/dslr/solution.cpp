#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

string search(int a, int b) {
    // For each value reached: the value before it, and the command.
    // 닿은 값마다 직전 값과 명령을 적어 둡니다.
    vector<int> parent(10000, -1);
    vector<char> command(10000);
    parent[a] = a;
    queue<int> q;
    q.push(a);
    while (parent[b] == -1) {
        int now = q.front();
        q.pop();
        // There are always four digits: 12 is 0012, and L makes it 0120.
        // 언제나 네 자리입니다. 12는 0012이고, L을 하면 0120입니다.
        int left = now % 1000 * 10 + now / 1000;
        int right = now % 10 * 1000 + now / 10;
        int next[4] = {now * 2 % 10000, now == 0 ? 9999 : now - 1, left, right};
        for (int i = 0; i < 4; i++) {
            if (parent[next[i]] != -1) continue;
            parent[next[i]] = now;
            command[next[i]] = "DSLR"[i];
            q.push(next[i]);
        }
    }
    // Going back from B gives the commands last to first.
    // B에서 거슬러 올라가면 명령이 거꾸로 나옵니다.
    string commands;
    for (int now = b; now != a; now = parent[now]) commands += command[now];
    reverse(commands.begin(), commands.end());
    return commands;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        int a, b;
        cin >> a >> b;
        cout << search(a, b) << '\n';
    }
}
