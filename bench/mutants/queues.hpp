// Faulty queues for the edits in designed.tsv. This file goes before the program.
#include <queue>

// Past N entries, the newest overwrite the oldest.
template <class T, int N> struct Ring {
    T items[N] = {};
    long long in = 0, out = 0;
    void push(const T &item) { items[in++ % N] = item; }
    bool empty() const { return in == out; }
    T front() const { return items[out % N]; }
    void pop() { out++; }
};

// Each source that is pushed before the search starts gets a whole search to itself.
template <class T> struct InTurn {
    std::queue<T> sources, others;
    bool has_started = false;
    void push(const T &item) { (has_started ? others : sources).push(item); }
    bool empty() {
        has_started = true;
        if (others.empty() && !sources.empty()) {
            others.push(sources.front());
            sources.pop();
        }
        return others.empty();
    }
    T front() const { return others.front(); }
    void pop() { others.pop(); }
};
