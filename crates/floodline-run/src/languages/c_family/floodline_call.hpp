// Goes before the source, out of reach of its macros. Each argument is read as the type of its
// parameter. It keeps to C++14 and to few headers, since each brings names that a source may use.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace floodline_call {

inline int peek() { return std::ungetc(std::getchar(), stdin); }

inline void require(bool holds) {
    if (holds) return;
    std::fputs("the arguments do not fit the types of the function's parameters\n", stderr);
    std::exit(1);
}

inline void read(std::string &text) {
    require(std::getchar() == '"');
    for (int letter; (letter = std::getchar()) != '"';) {
        text += static_cast<char>(letter == '\\' ? std::getchar() : letter);
    }
}

inline void read(char &letter) {
    std::string text;
    read(text);
    require(text.size() == 1);
    letter = text[0];
}

template <class Number>
std::enable_if_t<std::is_integral<Number>::value> read(Number &number) {
    long long whole = 0;
    require(std::scanf("%lld", &whole) == 1 && peek() != '.');
    number = static_cast<Number>(whole);
    require(static_cast<long long>(number) == whole);
}

template <class Number>
std::enable_if_t<std::is_floating_point<Number>::value> read(Number &number) {
    double real = 0;
    require(std::scanf("%lf", &real) == 1);
    number = static_cast<Number>(real);
}

template <class One, class Other>
void read(std::pair<One, Other> &pair) {
    require(std::getchar() == '[');
    read(pair.first);
    require(std::getchar() == ',');
    read(pair.second);
    require(std::getchar() == ']');
}

template <class Item>
void read(std::vector<Item> &items) {
    require(std::getchar() == '[');
    while (peek() != ']') {
        if (peek() == ',') std::getchar();
        Item item{};
        read(item);
        items.push_back(std::move(item));
    }
    std::getchar();
    // No spare room, so that a sanitizer sees a read past the end.
    items.shrink_to_fit();
}

inline void write(const std::string &text) {
    std::putchar('"');
    for (char letter : text) {
        const bool is_plain = (letter < 0 || letter >= ' ') && letter != '"' && letter != '\\';
        std::printf(is_plain ? "%c" : "\\u%04x", letter);
    }
    std::putchar('"');
}

inline void write(const char *text) { write(std::string(text)); }
inline void write(char letter) { write(std::string(1, letter)); }
inline void write(bool truth) { std::fputs(truth ? "true" : "false", stdout); }

template <class Number>
std::enable_if_t<std::is_arithmetic<Number>::value> write(Number number) {
    if (std::is_floating_point<Number>::value) {
        std::printf("%.17e", static_cast<double>(number));
    } else {
        std::fputs(std::to_string(number).c_str(), stdout);
    }
}

template <class Item>
void write(const std::vector<Item> &items);

template <class One, class Other>
void write(const std::pair<One, Other> &pair) {
    std::putchar('[');
    write(pair.first);
    std::putchar(',');
    write(pair.second);
    std::putchar(']');
}

template <class Item>
void write(const std::vector<Item> &items) {
    std::putchar('[');
    for (std::size_t index = 0; index < items.size(); index++) {
        if (index > 0) std::putchar(',');
        write(static_cast<const Item &>(items[index]));
    }
    std::putchar(']');
}

template <class Result, class... Parameters, std::size_t... Indices>
void call(Result (*function)(Parameters...), std::index_sequence<Indices...>) {
    std::tuple<std::decay_t<Parameters>...> arguments;
    // A braced list is evaluated from left to right.
    const int in_order[] = {(require(std::getchar() == (Indices == 0 ? '[' : ',')), read(std::get<Indices>(arguments)), 0)...};
    static_cast<void>(in_order);
    require(std::getchar() == ']');
    const Result result = (*function)(std::forward<Parameters>(std::get<Indices>(arguments))...);
    std::fputs("\n@floodline-result\n", stdout);
    write(result);
    std::putchar('\n');
    std::fflush(stdout);
}

template <class Result, class... Parameters>
int run(Result (*function)(Parameters...)) {
    call(function, std::index_sequence_for<Parameters...>());
    return 0;
}

}  // namespace floodline_call

// The source may have a `main` of its own, to try the function out.
#define main floodline_unused_main
