class Solution:
    def differ(self, a, b):
        return sum(x != y for x, y in zip(a, b))

    def ladderLength(self, beginWord, endWord, wordList):
        chains = [(beginWord,)]
        used = {beginWord}
        while chains:
            chain = chains.pop()
            if chain[-1] == endWord:
                return len(chain)
            for word in wordList:
                if word not in used and self.differ(chain[-1], word) == 1:
                    used.add(word)
                    chains.insert(0, chain + (word,))
        return 0


# bug: ["illegal-step", "chains.insert", "word) == 1", "word) <= 2"]
# bug: ["wrong-order", "chains.pop", "chains.insert(0, ", "chains.append("]
# bug: ["wrong-report", "return len", "len(chain)", "len(chain) - 1"]
