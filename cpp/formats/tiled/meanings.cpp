#include "formats/tiled/meanings.h"

#include <algorithm>

#include "formats/text/text.h"

namespace mazelab::tiled {
namespace {

constexpr std::string_view blockingWords =
    "collide,collides,collidable,collideable,colliding,collider,colliders,collision,collisions,colision,"
    "solid,"
    "solids,wall,walls,block,blocks,blocked,blocking,blocker,blockers,obstacle,obstacles,barrier,barriers";
constexpr std::string_view passingWords = "walk,walkable,walkables,passable,passible,traversable";
constexpr std::string_view negations = "no,not,non,un,im,cannot,cant,without";
// Beside one of these, "wall" or "block" is scenery or a rule about something other than walking.
constexpr std::string_view sceneryWords =
    "decor,deco,decoration,decorations,shadow,shadows,light,sight,background";

// "ge_collide", "isSolid" and "Walls2" each have two words.
std::vector<std::string_view> wordsOf(std::string_view label) {
  std::vector<std::string_view> words;
  for (std::size_t at = 0; at < label.size();) {
    const std::size_t start = at++;
    if (!isLetter(label[start])) continue;
    while (at < label.size() && (isLower(label[at]) || (isUpper(label[at]) && isUpper(label[at - 1])))) ++at;
    words.push_back(label.substr(start, at - start));
  }
  return words;
}

Passage passageOfWord(std::string_view word) {
  // Only these stems are long enough to be trusted with anything after them, as in "collisionlayer".
  const std::string lower = lowered(word);
  if (isListed(word, blockingWords) || lower.starts_with("collision") || lower.starts_with("obstacle"))
    return Passage::blocks;
  return isListed(word, passingWords) ? Passage::marksFloor : Passage::unsaid;
}

Passage negated(Passage passage) {
  if (passage == Passage::unsaid) return passage;
  return passage == Passage::blocks ? Passage::lets : Passage::blocks;
}

// As in "unwalkable" and "issolid".
Passage passageOfCompound(std::string_view word) {
  for (std::size_t split = 2; split <= 3 && split < word.size(); ++split) {
    const Passage rest = passageOfWord(word.substr(split));
    if (rest == Passage::unsaid) continue;
    if (isListed(word.substr(0, split), negations)) return negated(rest);
    if (isListed(word.substr(0, split), "is,can,has")) return rest;
  }
  return passageOfWord(word);
}

Passage passageOf(std::string_view label) {
  Passage found = Passage::unsaid;
  bool isNegated = false;
  for (const std::string_view word : wordsOf(label)) {
    if (isListed(word, sceneryWords)) return Passage::unsaid;
    if (found == Passage::unsaid)
      found = isNegated ? negated(passageOfCompound(word)) : passageOfCompound(word);
    isNegated = isNegated || isListed(word, negations);
  }
  return found;
}

// A label of nothing but the end's own words beats one with others in it, as "start" does "enemy_spawn".
int likeness(const Labels& labels, std::string_view plainest, std::string_view own) {
  constexpr std::string_view fillers = "point,position,pos,tile,level,marker";
  constexpr std::string_view others = "enemy,enemies,monster,mob,npc,item,boss,coin";
  int best = 0;
  for (const std::string_view label : {labels.name, labels.className}) {
    const std::vector<std::string_view> words = wordsOf(label);
    const auto count = [&](std::string_view list) {
      return std::ranges::count_if(words, [&](std::string_view word) { return isListed(word, list); });
    };
    if (count(own) == 0 || count(others) > 0) continue;
    const bool isPure = count(own) + count(fillers) == std::ssize(words);
    best = std::max(best, !isPure ? 1 : count(plainest) > 0 ? 3 : 2);
  }
  return best;
}

}  // namespace

Verdict verdictOn(const Labels& labels) {
  // Of several properties, as for a tile's four sides, one that blocks is enough.
  Verdict verdict;
  for (const auto& [name, value] : labels.properties) {
    const Passage passage = value ? passageOf(name) : negated(passageOf(name));
    if (passage != Passage::unsaid && verdict.passage != Passage::blocks) verdict = {passage, name};
  }
  for (const std::string_view label : {labels.className, labels.name}) {
    if (verdict.passage == Passage::unsaid) verdict = {passageOf(label), label};
  }
  return verdict;
}

Verdict verdictOnLayer(const Layer& layer) {
  Verdict verdict = verdictOn(layer);
  for (const Labels& group : layer.groups) {
    if (verdict.passage == Passage::unsaid) verdict = verdictOn(group);
  }
  return verdict;
}

int likenessToStart(const Labels& labels) {
  return likeness(labels, "start",
                  "start,spawn,player,hero,entrance,playerstart,playerspawn,spawnpoint,startpoint");
}

int likenessToGoal(const Labels& labels) {
  // Many things have an end or an exit in their names, so only the plain ones count.
  const int found = likeness(labels, "goal,end,exit,finish", "goal,end,exit,finish,target,endpoint");
  return found > 1 ? found : 0;
}

}  // namespace mazelab::tiled
