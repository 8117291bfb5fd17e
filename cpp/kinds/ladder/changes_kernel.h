#pragma once

#include "kinds/ladder/ladder.h"
#include "search/space.h"

namespace mazelab {

int lettersApart(Word one, Word other);

// A ladder's places: the list's words, and after them the guests, which are starts and targets that the list
// may lack. A guest keeps its number for good, so that an earlier result keeps its names.
class LadderPlaces {
 public:
  enum class Role : std::uint8_t { start, target };

  explicit LadderPlaces(const LadderPuzzle& ladder)
      : listed(ladder.words()), guests_{{ladder.start(), Role::start}, {ladder.target(), Role::target}} {}

  Place size() const { return listed.size() + static_cast<Place>(guests_.size()); }
  bool isGuest(Place place) const { return place >= listed.size(); }
  Word operator[](Place place) const {
    return isGuest(place) ? Word(guests_[place - listed.size()].word) : listed[place];
  }

  // noPlace where it is neither listed nor a guest in this role.
  Place find(Word word, Role role) const {
    if (const Place place = listed.find(word); place != noState) return place;
    for (Place index = 0; index < guests_.size(); ++index) {
      const Guest& guest = guests_[index];
      if (guest.role == role && lettersApart(word, guest.word) == 0) return listed.size() + index;
    }
    return noPlace;
  }
  Place admit(const Letters& word, Role role) {
    if (find(word, role) == noPlace) guests_.push_back({word, role});
    return find(word, role);
  }

  const WordIndex& listed;

 private:
  struct Guest {
    Letters word;
    Role role;
  };
  std::vector<Guest> guests_;
};

// A ladder's rules: a move changes one letter, and must give a word of the list. It borrows the places.
std::unique_ptr<Space> changesBetween(const LadderPlaces& places, Place start, Place target, bool estimates);

}  // namespace mazelab
