#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int n, k;
vector<int> wired[9];

// A state, read as a number in base 5, is an index into an array.
// 상태를 5진수로 읽으면 배열의 인덱스가 됩니다.
int encode(const vector<int>& cubes) {
    int code = 0;
    for (int cube : cubes) code = code * 5 + cube;
    return code;
}

int search(const vector<int>& start) {
    vector<int> presses(390625, -1);
    presses[encode(start)] = 0;
    queue<vector<int>> q;
    q.push(start);
    while (!q.empty()) {
        vector<int> now = q.front();
        q.pop();
        if (count(now.begin(), now.end(), now[0]) == n) return presses[encode(now)];
        for (int s = 1; s <= k; s++) {
            vector<int> next = now;
            // A switch adds its own number, counted from 1.
            // 스위치는 1부터 센 자기 번호를 더합니다.
            for (int cube : wired[s]) next[cube - 1] = (next[cube - 1] + s) % 5;
            if (presses[encode(next)] != -1) continue;
            presses[encode(next)] = presses[encode(now)] + 1;
            q.push(next);
        }
    }
    return -1;
}

int main() {
    cin >> n >> k;
    vector<int> start(n);
    for (int& cube : start) cin >> cube;
    for (int s = 1; s <= k; s++) {
        int cubes;
        cin >> cubes;
        wired[s].resize(cubes);
        for (int& cube : wired[s]) cin >> cube;
    }
    cout << search(start) << '\n';
}
