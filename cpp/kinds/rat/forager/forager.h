#pragma once

#include <memory>

#include "kinds/rat/bot.h"
#include "kinds/rat/forager/option.h"
#include "kinds/rat/game.h"
#include "kinds/rat/switches.h"

namespace mazelab::rat {

std::unique_ptr<Bot> makeForager(const Briefing& briefing, Switches switches);
// For training: the judge makes every choice, and must outlive the bot.
std::unique_ptr<Bot> makeJudgedForager(const Briefing& briefing, Switches switches, Judge& judge);

}  // namespace mazelab::rat
