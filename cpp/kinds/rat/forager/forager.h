#pragma once

#include "kinds/rat/bots.h"
#include "kinds/rat/forager/option.h"

namespace mazelab::rat {

std::unique_ptr<Bot> makeForager(const Briefing& briefing, Switches switches);
// For training: the judge makes every choice, and must outlive the bot.
std::unique_ptr<Bot> makeJudgedForager(const Briefing& briefing, Switches switches, Judge& judge);

}  // namespace mazelab::rat
