#pragma once

#include <memory>

#include "kinds/rat/bot.h"
#include "kinds/rat/game.h"
#include "kinds/rat/switches.h"

namespace mazelab::rat {

// With every switch on, this plays as the winner of Hack the Lab 2024 did, action for action.
std::unique_ptr<Bot> makeRansack(const Briefing& briefing, Switches switches);
std::unique_ptr<Bot> makeCarryOne(const Briefing& briefing, Switches switches);

}  // namespace mazelab::rat
