// The usual solution of `fire`, tuned: one queue with the fires before the person, on a flat,
// padded array. It trusts its input, reads each map straight into that array, and stops each case
// as soon as it is decided.
//
// Usage: fire_queue [--branchless] FILE

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <vector>

namespace {

// The symbols stay as they are read, and each row's line feed is the frame on both sides.
constexpr char FLOOR = '.';
constexpr char TAKEN = '#';
constexpr char OUTSIDE = '\n';

struct Search {
    char* cells;
    std::uint32_t* tail;
    std::ptrdiff_t stride;

    // Queues a cell if it is free, and tells whether it is outside the map.
    template <bool BRANCHLESS>
    bool enter(std::ptrdiff_t at) {
        const char cell = cells[at];
        if (BRANCHLESS) {
            // Clearing this bit makes a floor something else, and keeps the frame.
            cells[at] = static_cast<char>(cell & ~4);
            *tail = static_cast<std::uint32_t>(at);
            tail += cell == FLOOR;
        } else if (cell == FLOOR) {
            cells[at] = TAKEN;
            *tail++ = static_cast<std::uint32_t>(at);
        }
        return cell == OUTSIDE;
    }

    template <bool BRANCHLESS>
    bool spread(std::ptrdiff_t at) {
        const bool up = enter<BRANCHLESS>(at - stride);
        const bool down = enter<BRANCHLESS>(at + stride);
        const bool left = enter<BRANCHLESS>(at - 1);
        const bool right = enter<BRANCHLESS>(at + 1);
        return up | down | left | right;
    }
};

// The queue holds the fires and then the person. Returns 0 if there is no way out.
template <bool BRANCHLESS>
int escape(Search search, const std::uint32_t* head) {
    const std::uint32_t* fire_end = search.tail - 1;
    for (int time = 1; fire_end < search.tail; ++time) {
        const std::uint32_t* person_end = search.tail;
        while (head < fire_end) search.spread<BRANCHLESS>(*head++);
        fire_end = search.tail;
        while (head < person_end) {
            if (search.spread<BRANCHLESS>(*head++)) return time;
        }
    }
    return 0;
}

void queue_all(Search& search, char symbol, std::size_t size) {
    const char* end = search.cells + size;
    const char* at = search.cells;
    while ((at = static_cast<const char*>(std::memchr(at, symbol, end - at))) != nullptr) {
        *search.tail++ = static_cast<std::uint32_t>(at++ - search.cells);
    }
}

}  // namespace

int main(int count, char** arguments) {
    const bool is_branchless = count > 2;
    std::FILE* input = std::fopen(arguments[count - 1], "rb");
    int cases = 0;
    if (input == nullptr || std::fscanf(input, "%d", &cases) != 1) return 1;
    std::vector<char> cells;
    std::vector<std::uint32_t> queue;
    while (cases-- > 0) {
        std::size_t width = 0;
        std::size_t height = 0;
        if (std::fscanf(input, "%zu %zu%*c", &width, &height) != 2) return 1;
        const std::size_t stride = width + 1;
        cells.resize((height + 2) * stride);
        queue.resize(cells.size());
        std::memset(cells.data(), OUTSIDE, stride);
        std::memset(&cells[(height + 1) * stride], OUTSIDE, stride);
        if (std::fread(&cells[stride], stride, height, input) != height) return 1;

        Search search{cells.data(), queue.data(), static_cast<std::ptrdiff_t>(stride)};
        queue_all(search, '*', cells.size());
        queue_all(search, '@', cells.size());
        const int time = (is_branchless ? escape<true> : escape<false>)(search, queue.data());
        if (time == 0) {
            std::puts("IMPOSSIBLE");
        } else {
            std::printf("%d\n", time);
        }
    }
    return 0;
}
