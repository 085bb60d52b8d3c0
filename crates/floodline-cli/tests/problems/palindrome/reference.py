"""The length of a word's longest palindrome."""

word, best = input(), 1
for middle in range(len(word)):
    for left, right in (middle, middle), (middle, middle + 1):
        while left >= 0 and right < len(word) and word[left] == word[right]:
            best = max(best, right - left + 1)
            left, right = left - 1, right + 1
print(best)
