intro: A push-your-luck game of one die.
sections:
  - title: Play
    rules:
      - {number: PIG1, title: Throwing, designer: A 1 loses the pot. Anything else adds to it.}
      - {number: PIG2, title: Giving, house: "Give what you have, but not in the middle of a run."}
