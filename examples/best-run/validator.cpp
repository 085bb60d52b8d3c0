// 1 <= N <= 1000, and each number is from -99 to 99.
#include <iostream>

static bool has(int &value, int least, int most, char end) {
    return std::cin >> value && least <= value && value <= most && std::cin.get() == end;
}

int main() {
    int n = 0, value = 0;
    std::cin >> std::noskipws;
    if (!has(n, 1, 1000, '\n')) return 1;
    while (n-- > 0) {
        if (!has(value, -99, 99, n > 0 ? ' ' : '\n')) return 1;
    }
    return std::cin.get() != std::char_traits<char>::eof();
}
