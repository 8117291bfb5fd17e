from collections import deque
from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        unused = set(wordList)
        line = deque([[beginWord, 1]])
        while line:
            word, length = line.popleft()
            if word == endWord:
                return length
            for i in range(len(word)):
                for letter in ascii_lowercase:
                    changed = word[:i] + letter + word[i + 1 :]
                    if changed in unused:
                        unused.remove(changed)
                        line.append([changed, length + 1])
        return 0


# bug: ["missed-step", "line.append", "range(len(word))", "range(1, len(word))"]
# bug: ["wrong-order", "line.pop", "popleft()", "pop()"]
# bug: ["illegal-step", "line.append", "set(wordList)", "set(wordList + [endWord])"]
# bug: ["wrong-report", "return length", "[beginWord, 1]", "[beginWord, 0]"]
