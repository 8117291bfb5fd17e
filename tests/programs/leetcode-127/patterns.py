class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        matching = defaultdict(list)
        for word in wordList:
            for i in range(len(word)):
                matching[word[:i] + "*" + word[i + 1 :]].append(word)
        depth = {beginWord: 1}
        level = [beginWord]
        while level:
            upcoming = []
            for word in level:
                for i in range(len(word)):
                    for other in matching[word[:i] + "*" + word[i + 1 :]]:
                        if other not in depth:
                            depth[other] = depth[word] + 1
                            upcoming.append(other)
            level = upcoming[:]
        return depth.get(endWord, 0)


# bug: ["missed-step", "upcoming.append", "                for i in range(len(word)):\n                    for other", "                for i in range(len(word) - 1):\n                    for other"]
# bug: ["wrong-cost", "upcoming.append", "depth[word] + 1", "len(depth) + 1"]
