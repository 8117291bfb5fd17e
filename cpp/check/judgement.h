#pragma once

#include "check/answer_text.h"
#include "check/question.h"

namespace mazelab {

// What is said of an answer, held against one question.
struct Judgement : CheckResult {
  explicit Judgement(const Question& question);

  void say(CheckVerdict newVerdict, std::string_view newHeadline, std::string_view newDetail = "");

  Outcome best;
  // Of a path: how many of its places are in order, not counting a start that it left out.
  std::size_t legal = 0;
};

Judgement judgeFigure(const Question& question, Figure given);
Judgement judgePath(const Question& question, const AnswerText& answer);

}  // namespace mazelab
