#include <cstdio>
#include <cstdlib>
#include <random>

int main(int count, char **words) {
    std::mt19937 random(count > 1 ? std::atoi(words[1]) : 0);
    int n = 3 + random() % 4;
    std::printf("%d\n", n);
    while (n-- > 0) std::printf("%d%c", int(random() % 150) - 99, n > 0 ? ' ' : '\n');
}
