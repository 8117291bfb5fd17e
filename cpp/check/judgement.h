#pragma once

#include "check/answer_text.h"
#include "check/question.h"

namespace mazelab {

// What is said of an answer, held against one question.
struct Judgement {
  explicit Judgement(const Question& question);
  ~Judgement();
  Judgement(Judgement&&) noexcept;

  void say(std::string_view newVerdict, std::string_view newHeadline, std::string_view newDetail = "");
  bool isRight() const { return verdict == "right"; }

  Outcome best;
  double expected;
  int part;
  std::string_view verdict;
  std::string_view headline;
  std::string detail;
  // Of a path: how many of its places are in order, not counting a start that it left out.
  std::size_t legal = 0;
  // What the result has besides.
  Value fields;
};

Judgement judgeFigure(const Question& question, Figure given);
Judgement judgePath(const Question& question, const AnswerText& answer);

}  // namespace mazelab
