#include <algorithm>
#include <iostream>

int main() {
    int n, ending_here = 0, best = -100;
    std::cin >> n;
    for (int value; n-- > 0 && std::cin >> value;) {
        ending_here = std::max(ending_here, 0) + value;
        best = std::max(best, ending_here);
    }
    std::cout << best << '\n';
}
