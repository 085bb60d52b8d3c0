// As much of testlib as the validators beside it need, to check an input strictly.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

#define ensuref(holds, ...) ((holds) ? void() : std::exit(3))

struct Strict {
    std::string upTo(const std::string& ends) const {
        std::string word;
        int letter = 0;
        while ((letter = std::getchar()) != EOF && ends.find(char(letter)) == std::string::npos) word += char(letter);
        std::ungetc(letter, stdin);
        return word;
    }
    // The validators check the letters themselves.
    std::string readToken(const char* /*pattern*/, const char* /*name*/) const { return upTo(" \n"); }
    int readInt(int least, int most, const char* /*name*/) const {
        const std::string word = upTo(" \n");
        const long long number = std::atoll(word.c_str());
        ensuref(word == std::to_string(number) && least <= number && number <= most, "");
        return int(number);
    }
    void readSpace() const { ensuref(std::getchar() == ' ', ""); }
    void readEoln() const { ensuref(std::getchar() == '\n', ""); }
    void readEof() const { ensuref(std::getchar() == EOF, ""); }
};

static const Strict inf{};

inline void registerValidation(int /*count*/, char** /*arguments*/) {}
